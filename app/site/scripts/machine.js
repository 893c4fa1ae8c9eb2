// One run of a game's WebAssembly module. app/runtime/web/page.h is the other side.
/* exported Machine, compileGame, Shape, Stroke, Layer, EventKind */

const Shape = { rectangle: 0, ellipse: 1, path: 2, image: 3, label: 4 };
const Stroke = { fill: 0, solid: 1, thick: 2, dashed: 3, dotted: 4 };
const Layer = { game: 0, hitboxes: 1, paths: 2, timers: 3 };
const EventKind = { press: 0, release: 1, move: 2, type: 3, set: 4 };

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/**
 * @typedef {{module: WebAssembly.Module, files: Uint8Array[][], pictures: Map<string, Picture>}} CompiledGame
 * @param {GameData} game
 * @returns {Promise<CompiledGame>}
 */
async function compileGame(game) {
    const inflated = new Blob([bytesOf(game.module)])
        .stream()
        .pipeThrough(new DecompressionStream("deflate"));
    return {
        module: await WebAssembly.compile(await new Response(inflated).arrayBuffer()),
        files: game.pictures.map(([name, bytes]) => [new TextEncoder().encode(name), bytesOf(bytes)]),
        pictures: new Map(),
    };
}

class Machine {
    /** @type {Frame} */
    frame = {
        number: 0,
        width: 320,
        height: 200,
        footer: 0,
        typed: null,
        primitives: [],
        settings: [],
        keys: [],
    };
    console = "";
    /** Null while it runs; then its fault, which is empty if it simply finished. @type {string | null} */
    end = null;
    /** @type {((samples: Int16Array, rate: number) => void) | null} */
    speaker = null;

    #target = 0;
    #eventsRead = 0;
    #isPaused = false;
    #savedStack = 0;
    #consoleDecoder = new TextDecoder();
    /** @type {any} */
    #exports;

    /**
     * @param {CompiledGame} game
     * @param {number} seed
     * @param {GameEvent[]} events In order. Those later than the frame reached may still change.
     */
    constructor(game, seed, events) {
        const notImplemented = 52;
        this.#exports = new WebAssembly.Instance(game.module, {
            page: { seed: () => seed, ...this.#inputs(game, events), ...this.#outputs(game) },
            wasi_snapshot_preview1: new Proxy({}, { get: () => () => notImplemented }),
        }).exports;
        const stackSize = 1 << 20;
        this.#savedStack = this.#exports.malloc(stackSize);
        new Uint32Array(this.#memory, this.#savedStack, 2).set([
            this.#savedStack + 8,
            this.#savedStack + stackSize,
        ]);
    }

    /** @param {number} frame */
    playTo(frame) {
        if (this.end !== null || frame <= this.frame.number) return;
        this.#target = frame;
        try {
            if (this.#isPaused) this.#exports.asyncify_start_rewind(this.#savedStack);
            this.#exports.cuaderno_play();
            this.#exports.asyncify_stop_unwind();
        } catch (error) {
            this.end ??= String(error);
        }
    }

    /** @returns {ArrayBuffer} */
    get #memory() {
        return this.#exports.memory.buffer;
    }

    /** @param {number} address @param {number} size */
    #text(address, size) {
        return new TextDecoder().decode(new Uint8Array(this.#memory, address, size));
    }

    /**
     * @param {CompiledGame} game
     * @param {GameEvent[]} events
     * @returns {Record<string, (...numbers: number[]) => unknown>}
     */
    #inputs(game, events) {
        return {
            picture: (index, wantsName, buffer) => {
                const part = game.files[index]?.[wantsName ? 0 : 1];
                if (part && buffer) new Uint8Array(this.#memory, buffer).set(part);
                return part?.length ?? -1;
            },
            nextEvent: (frame, numbers, text, capacity) => {
                if (this.#eventsRead === events.length || events[this.#eventsRead][0] > frame) return -1;
                const [, kind, key, x, y, words] = events[this.#eventsRead++];
                new Float32Array(this.#memory, numbers, 4).set([kind, key, x, y]);
                return new TextEncoder().encodeInto(words, new Uint8Array(this.#memory, text, capacity))
                    .written;
            },
            mayBegin: (frame) => frame <= this.#target,
            pause: () => {
                this.#isPaused = !this.#isPaused;
                if (this.#isPaused) this.#exports.asyncify_start_unwind(this.#savedStack);
                else this.#exports.asyncify_stop_rewind();
            },
        };
    }

    /**
     * @param {CompiledGame} game
     * @returns {Record<string, (...numbers: number[]) => unknown>}
     */
    #outputs(game) {
        const keptCharacters = 4000;
        const keptPictures = 2000;
        return {
            end: (fault, size) => {
                this.end = this.#text(fault, size);
                throw new Error("the game has ended");
            },
            beginFrame: (number, width, height, footer, line, size) => {
                const typed = line ? this.#text(line, size) : null;
                this.frame = { number, width, height, footer, typed, primitives: [], settings: [], keys: [] };
                if (game.pictures.size > keptPictures) game.pictures.clear();
            },
            addPrimitive: (shape, layer, stroke, color, box, content, count, width, hash) => {
                const bounds = [...new Float32Array(this.#memory, box, 4)];
                /** @type {Primitive} */
                const primitive = { shape, layer, stroke, color: color >>> 0, bounds };
                if (shape === Shape.path)
                    primitive.points = [...new Float32Array(this.#memory, content, 2 * count)];
                if (shape === Shape.label) primitive.label = this.#text(content, count);
                if (shape === Shape.image) {
                    const key = `${width} ${hash}`;
                    if (!game.pictures.has(key))
                        game.pictures.set(key, {
                            width,
                            pixels: new Uint32Array(this.#memory, content, count).slice(),
                        });
                    primitive.picture = game.pictures.get(key);
                }
                this.frame.primitives.push(primitive);
            },
            addSetting: (name, size, value, minimum, maximum) =>
                this.frame.settings.push({ name: this.#text(name, size), value, minimum, maximum }),
            addKey: (key) => this.frame.keys.push(key),
            isAudible: () => this.speaker !== null,
            sound: (samples, count, rate) =>
                this.speaker?.(new Int16Array(this.#memory, samples, count), rate),
            print: (bytes, size) => {
                const text = this.#consoleDecoder.decode(new Uint8Array(this.#memory, bytes, size), {
                    stream: true,
                });
                this.console = (this.console + text).slice(-keptCharacters);
            },
        };
    }
}
