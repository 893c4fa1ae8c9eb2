// The values that the exporter and the runtime hand to these scripts.

/** Frame, kind, key, x, y and text, as in protocol/input.h. */
type GameEvent = [number, number, number, number, number, string];

interface GameData {
    /** Both in base64; the module is also deflated. */
    module: string;
    pictures: [name: string, bytes: string][];
    demo?: { seed: number; length: number; events: GameEvent[] };
    /** Each key's name in a recording, by its number. */
    keys: string[];
    backing: number;
    labelFontSize: number;
}

interface Picture {
    width: number;
    pixels: Uint32Array;
    canvas?: HTMLCanvasElement;
}

/** As in protocol/frame.h, with its content in place of an index. */
interface Primitive {
    shape: number;
    layer: number;
    stroke: number;
    color: number;
    bounds: number[];
    points?: number[];
    label?: string;
    picture?: Picture;
}

interface Setting {
    name: string;
    value: number;
    minimum: number;
    maximum: number;
}

interface Frame {
    number: number;
    width: number;
    height: number;
    footer: number;
    /** The line so far, while the program waits for one. */
    typed: string | null;
    primitives: Primitive[];
    settings: Setting[];
    keys: number[];
}

/** Its address from the site's root, its page, its heading and its text. */
type Passage = [string, string, string, string];

declare const cuadernoGame: GameData | undefined;
declare const cuadernoPassages: Passage[];
declare class SpanishStemmer {
    stemWord(word: string): string;
}
