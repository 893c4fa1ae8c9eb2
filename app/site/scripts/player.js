// Brings assets/player.html to life.
/* global cuadernoGame, compileGame, Playback, Layer, paintFrame, listenToInput, padButton, makeSpeaker */

class Player {
    #root;
    #game;
    #playback;
    #canvas;
    #speaker = makeSpeaker();
    #isOnScreen = false;
    /** When the frame on show was due, or null while no animation frame is asked for. @type {number | null} */
    #clock = null;

    /** @param {HTMLElement} root @param {GameData} game @param {CompiledGame} compiled */
    constructor(root, game, compiled) {
        this.#root = root;
        this.#game = game;
        this.#playback = new Playback(compiled, game.demo);
        this.#playback.speaker = this.#speaker;
        this.#playback.isPlaying = this.#playback.isDemo && !matchMedia("(prefers-reduced-motion)").matches;
        this.#canvas = /** @type {HTMLCanvasElement} */ (this.#part("canvas"));
        root.classList.add("ready");
        this.#connect();
        this.#show();
        new ResizeObserver(() => requestAnimationFrame(() => this.#show())).observe(root);
        new IntersectionObserver((entries) => {
            this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
            if (!this.#isOnScreen && this.#playback.isLive) this.#playback.isPlaying = false;
            this.#show();
        }).observe(this.#canvas);
    }

    /** @template {HTMLElement} [Part=HTMLInputElement] @param {string} selector */
    #part(selector) {
        return /** @type {Part} */ (this.#root.querySelector(selector));
    }

    #takeControls = () => {
        this.#canvas.focus({ preventScroll: true });
        this.#playback.takeControls();
        this.#show();
    };

    #connect() {
        const playback = this.#playback;
        /** @param {string} selector @param {string} type @param {(part: HTMLInputElement) => void} act */
        const on = (selector, type, act) =>
            this.#part(selector).addEventListener(type, () => {
                act(this.#part(selector));
                this.#show();
            });
        on(".play", "click", () => {
            if (playback.isPlaying) playback.isPlaying = false;
            else if (playback.isDemo || playback.moment < playback.length) playback.isPlaying = true;
            else this.#takeControls();
        });
        on(".restart", "click", () => {
            this.#canvas.focus({ preventScroll: true });
            playback.startOwnGame();
        });
        on(".back", "click", () => playback.seek(playback.moment - 1));
        on(".forward", "click", () => playback.seek(playback.moment + 1));
        on(".timeline", "input", (timeline) => playback.seek(timeline.valueAsNumber));
        on(".sound input", "change", ({ checked }) => (playback.speaker = checked ? this.#speaker : null));
        on(".layers", "change", () => {});
        on("canvas", "blur", () => playback.isLive && (playback.isPlaying = false));
        // A click on a control leaves the keyboard with the game.
        this.#root.addEventListener("mousedown", (event) => {
            if (event.target instanceof Element && event.target.closest("button, .layers label"))
                event.preventDefault();
        });
        for (const label of this.#root.querySelectorAll(".layers label"))
            label.addEventListener("click", (event) => {
                if (event.target instanceof HTMLInputElement) return;
                event.preventDefault();
                label.querySelector("input")?.click();
            });
        listenToInput(this.#canvas, playback, this.#game.keys, this.#takeControls);
    }

    /** @param {number} now */
    #tick = (now) => {
        const frameMs = 1000 / 60;
        const mostAtOnce = 4;
        // Rounding keeps a 60 Hz display at one frame each time, in spite of its jitter.
        const due = Math.round((now - (this.#clock ?? now)) / frameMs);
        this.#clock = due > mostAtOnce ? now : (this.#clock ?? now) + Math.max(due, 0) * frameMs;
        if (!this.#playback.isPlaying || !this.#isOnScreen) return void (this.#clock = null);
        requestAnimationFrame(this.#tick);
        if (due <= 0) return;
        this.#playback.playOn(Math.min(due, mostAtOnce));
        this.#show();
    };

    #show() {
        const { machine, moment, length, isPlaying } = this.#playback;
        const layers = Object.entries(Layer).filter(([name]) => this.#part(`input[name=${name}]`)?.checked);
        paintFrame(this.#canvas, machine.frame, new Set(layers.map(([, layer]) => layer)), this.#game);
        Object.assign(this.#part(".timeline"), { max: length, value: moment });
        this.#root.dataset.state = this.#state();
        this.#root.dataset.frame = String(moment);
        this.#part(".play").ariaLabel = isPlaying ? "Pausa" : "Seguir";
        this.#root.classList.toggle("playing", isPlaying);
        this.#part(".fault").textContent = machine.end;
        this.#showConsole(machine.console + (machine.frame.typed ?? ""));
        for (const setting of machine.frame.settings) this.#showSetting(setting);
        for (const key of machine.frame.keys) {
            const name = this.#game.keys[key];
            if (name !== "mouse" && !this.#part(`[data-key="${name}"]`))
                this.#part(".pad").append(padButton(name, key, this.#playback, this.#takeControls));
        }
        if (isPlaying && this.#isOnScreen && this.#clock === null) {
            this.#clock = performance.now();
            requestAnimationFrame(this.#tick);
        }
    }

    #state() {
        const { machine, isDemo, isLive, isPlaying } = this.#playback;
        if (machine.end !== null) return machine.end ? "failed" : "ended";
        if (isDemo) return "demo";
        return isLive && isPlaying ? "live" : "held";
    }

    /** @param {string} text */
    #showConsole(text) {
        const view = this.#part(".console");
        if (view.textContent === text) return;
        view.textContent = text;
        view.scrollTop = view.scrollHeight;
    }

    /** @param {Setting} setting */
    #showSetting({ name, value, minimum, maximum }) {
        const list = this.#part(".settings");
        let row = [...list.children].find((candidate) => candidate.firstElementChild?.textContent === name);
        if (!row) {
            row = list.appendChild(document.createElement("label"));
            row.append(
                Object.assign(document.createElement("span"), { textContent: name }),
                Object.assign(document.createElement("input"), {
                    type: "range",
                    min: minimum,
                    max: maximum,
                    step: "any",
                }),
                document.createElement("span"),
            );
            row.addEventListener("input", ({ target }) => {
                this.#playback.choose(name, /** @type {HTMLInputElement} */ (target).valueAsNumber);
                this.#show();
            });
        }
        Object.assign(row.children[1], { value });
        row.children[2].textContent = String(Number(value.toPrecision(3)));
    }
}

addEventListener("DOMContentLoaded", async () => {
    const root = document.querySelector(".player");
    if (root instanceof HTMLElement && typeof cuadernoGame !== "undefined")
        new Player(root, cuadernoGame, await compileGame(cuadernoGame));
});
