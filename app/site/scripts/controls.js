// The reader's hands and ears: keyboard, pointer, the buttons for a touch screen, and sound.
/* exported listenToInput, padButton, makeSpeaker */
/* global EventKind */

/** @type {Record<string, string>} */
const keyNames = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", " ": "space" };
/** @type {Record<string, string>} */
const keyFaces = {
    left: "←",
    right: "→",
    up: "↑",
    down: "↓",
    space: "Espacio",
    enter: "Intro",
    escape: "Esc",
    backspace: "Borrar",
};

/**
 * Only the canvas listens, so the game has the keys only while it has the focus.
 * @param {HTMLCanvasElement} canvas
 * @param {Playback} playback
 * @param {string[]} keys
 * @param {() => void} takeControls
 */
function listenToInput(canvas, playback, keys, takeControls) {
    const isInHand = () => playback.isLive && playback.isPlaying;
    /** By the physical key, since Shift may change its name between press and release. @type {Map<string, number>} */
    const held = new Map();

    canvas.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.key === "Tab") return;
        const key = keys.indexOf(keyNames[event.key] ?? event.key.toLowerCase());
        const isText = playback.machine.frame.typed !== null && [...event.key].length === 1;
        if (key < 0 && !isText) return;
        event.preventDefault();
        if (!isInHand() && !event.repeat) takeControls();
        if (isText) playback.input(EventKind.type, { text: event.key });
        if (key < 0 || event.repeat) return;
        held.set(event.code, key);
        playback.input(EventKind.press, { key });
    });
    canvas.addEventListener("keyup", ({ code }) => {
        if (held.has(code)) playback.input(EventKind.release, { key: held.get(code) });
        held.delete(code);
    });

    /** @param {PointerEvent} event */
    const move = ({ offsetX, offsetY }) => {
        const scale = playback.machine.frame.width / canvas.clientWidth;
        playback.input(EventKind.move, { x: offsetX * scale, y: offsetY * scale });
    };
    const button = { key: keys.indexOf("mouse") };
    let wasInHand = false;
    canvas.addEventListener("pointermove", move);
    canvas.addEventListener("pointerdown", (event) => {
        wasInHand = isInHand();
        if (!wasInHand || event.button !== 0) return;
        canvas.setPointerCapture(event.pointerId);
        move(event);
        playback.input(EventKind.press, button);
    });
    for (const type of ["pointerup", "pointercancel"])
        canvas.addEventListener(type, () => playback.input(EventKind.release, button));
    // On the click, so that scrolling past with a finger starts nothing. That click does not shoot.
    canvas.addEventListener("click", () => wasInHand || takeControls());
}

/**
 * @param {string} name
 * @param {number} key
 * @param {Playback} playback
 * @param {() => void} takeControls
 */
function padButton(name, key, playback, takeControls) {
    const button = Object.assign(document.createElement("button"), {
        textContent: keyFaces[name] ?? name.toUpperCase(),
        tabIndex: -1,
    });
    button.dataset.key = name;
    button.style.order = String(key);
    button.addEventListener("pointerdown", () => {
        takeControls();
        playback.input(EventKind.press, { key });
    });
    for (const type of ["pointerup", "pointercancel", "pointerleave"])
        button.addEventListener(type, () => playback.input(EventKind.release, { key }));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    return button;
}

/** @returns {NonNullable<Machine["speaker"]>} */
function makeSpeaker() {
    /** A browser allows one only after the reader has done something. @type {AudioContext | undefined} */
    let audio;
    /** @type {AudioNode} */
    let limiter;
    return (samples, rate) => {
        if (!audio) {
            audio = new AudioContext();
            limiter = new DynamicsCompressorNode(audio, { threshold: -12, ratio: 20 });
            limiter.connect(audio.destination);
        }
        const buffer = audio.createBuffer(1, samples.length, rate);
        buffer.copyToChannel(
            Float32Array.from(samples, (sample) => sample / 32768),
            0,
        );
        const source = new AudioBufferSourceNode(audio, { buffer });
        source.connect(limiter);
        source.start();
    };
}
