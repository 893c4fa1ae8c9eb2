// A game in real time: the demo or the reader's own game, and the moment on show. Going back plays it again.
/* exported Playback */
/* global Machine, EventKind */

class Playback {
    isDemo = false;
    isPlaying = false;
    /** Whether what plays is new, rather than recorded. */
    isLive = false;
    length = 1;
    /** @type {Machine["speaker"]} */
    speaker = null;
    /** @type {Machine} */
    machine;

    #compiled;
    #seed = 1;
    /** @type {GameEvent[]} */
    #events = [];

    /** @param {CompiledGame} compiled @param {GameData["demo"]} demo */
    constructor(compiled, demo) {
        this.#compiled = compiled;
        this.isDemo = demo !== undefined;
        if (demo) [this.#seed, this.#events, this.length] = [demo.seed, [...demo.events], demo.length];
        this.machine = this.#replay(1);
    }

    get moment() {
        return this.machine.frame.number;
    }

    /** @param {number} frame */
    seek(frame) {
        this.isPlaying = this.isLive = false;
        const wanted = Math.max(1, this.isDemo ? Math.min(frame, this.length) : frame);
        if (wanted < this.moment || this.machine.end !== null) this.machine = this.#replay(wanted);
        this.#advance(wanted, null);
    }

    startOwnGame() {
        this.isDemo = false;
        this.#seed = Math.floor(Math.random() * 1e6);
        this.#events = this.#events.filter(([frame, kind]) => frame === 0 && kind === EventKind.set);
        this.machine = this.#replay(1);
        this.length = 1;
        this.isPlaying = this.isLive = true;
    }

    /** From a moment in the past, this starts a new future. */
    takeControls() {
        if (this.isDemo || this.machine.end !== null) return this.startOwnGame();
        if (this.isLive && this.isPlaying) return;
        this.#events.length = this.#events.findLastIndex(([frame]) => frame <= this.moment) + 1;
        this.length = this.moment;
        this.isPlaying = this.isLive = true;
        const lastOfEachKey = new Map(
            this.#events.filter(([, kind]) => kind <= EventKind.release).map(([, kind, key]) => [key, kind]),
        );
        for (const [key, kind] of lastOfEachKey)
            if (kind === EventKind.press) this.input(EventKind.release, { key });
    }

    /** @param {number} kind @param {{key?: number, x?: number, y?: number, text?: string}} details */
    input(kind, { key = 0, x = 0, y = 0, text = "" }) {
        if (!this.isLive || !this.isPlaying) return;
        let frame = Math.max(this.moment + 1, this.#events.at(-1)?.[0] ?? 0);
        // A tap that is shorter than a frame must still be seen.
        const press = this.#events.findLast((event) => event[1] === EventKind.press && event[2] === key);
        if (kind === EventKind.release && press?.[0] === frame) ++frame;
        this.#events.push([frame, kind, key, x, y, text]);
    }

    /** Moves a slider for the whole game. @param {string} name @param {number} value */
    choose(name, value) {
        const others = this.#events.filter(([frame, , , , , text]) => frame > 0 || text !== name);
        this.#events = [[0, EventKind.set, 0, value, 0, name], ...others];
        this.machine = this.#replay(this.moment);
    }

    /** @param {number} frames */
    playOn(frames) {
        if (this.isDemo && this.moment >= this.length) this.machine = this.#replay(1);
        this.#advance(
            Math.min(this.moment + frames, this.isLive ? Infinity : this.length),
            this.isLive ? this.speaker : null,
        );
        const isAtEnd = !this.isDemo && !this.isLive && this.moment >= this.length;
        if (isAtEnd || this.machine.end !== null) this.isPlaying = false;
    }

    /** @param {number} frame @param {Machine["speaker"]} speaker */
    #advance(frame, speaker) {
        this.machine.speaker = speaker;
        this.machine.playTo(frame);
        this.length = Math.max(this.length, this.moment);
    }

    /** @param {number} frame */
    #replay(frame) {
        const machine = new Machine(this.#compiled, this.#seed, this.#events);
        machine.playTo(frame);
        return machine;
    }
}
