// Frame → canvas, as app/render/frame_painter.cpp is frame → QPainter. It knows nothing about games.
/* exported paintFrame */
/* global Shape, Stroke, Layer */

/** @param {number} argb */
const cssColor = (argb) =>
    `rgb(${(argb >> 16) & 255} ${(argb >> 8) & 255} ${argb & 255} / ${(argb >>> 24) / 255})`;

/** @param {Picture} picture */
function canvasOf(picture) {
    if (picture.canvas) return picture.canvas;
    const image = new ImageData(picture.width, picture.pixels.length / picture.width);
    picture.pixels.forEach((argb, index) => {
        const alpha = argb >>> 24;
        const channels = [16, 8, 0].map((shift) => (((argb >> shift) & 255) * 255) / alpha);
        image.data.set([...channels, alpha], 4 * index);
    });
    picture.canvas = Object.assign(document.createElement("canvas"), {
        width: image.width,
        height: image.height,
    });
    picture.canvas.getContext("2d")?.putImageData(image, 0, 0);
    return picture.canvas;
}

/**
 * @param {Primitive} primitive
 * @param {number} inset How far inside its bounds an outline runs.
 */
function outlineOf({ shape, bounds: [x, y, width, height], points = [] }, inset) {
    const outline = new Path2D();
    const radius = (/** @type {number} */ side) => Math.max(Math.abs(side) / 2 - inset, 0);
    if (shape === Shape.rectangle) outline.rect(x + inset, y + inset, width - 2 * inset, height - 2 * inset);
    if (shape === Shape.ellipse)
        outline.ellipse(x + width / 2, y + height / 2, radius(width), radius(height), 0, 0, 2 * Math.PI);
    for (let index = 0; index < points.length; index += 2)
        outline.lineTo(points[index] + inset, points[index + 1] + inset);
    return outline;
}

/** @param {CanvasRenderingContext2D} context @param {Primitive} primitive */
function paintInGame(context, primitive) {
    const [x, y, width, height] = primitive.bounds;
    if (primitive.picture) return context.drawImage(canvasOf(primitive.picture), x, y, width, height);
    context.fillStyle = context.strokeStyle = cssColor(primitive.color);
    if (primitive.stroke === Stroke.fill) context.fill(outlineOf(primitive, 0));
    else context.stroke(outlineOf(primitive, 0.5));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Primitive} primitive
 * @param {number} lineWidth
 * @param {GameData} game
 */
function paintOverlay(context, primitive, lineWidth, game) {
    const [x, y, , height] = primitive.bounds;
    context.fillStyle = cssColor(primitive.color);
    if (primitive.label !== undefined) {
        context.font = `${height * game.labelFontSize}px "DejaVu Sans Mono", monospace`;
        return context.fillText(primitive.label, x, y + height / 2);
    }
    const outline = outlineOf(primitive, 0);
    if (primitive.stroke === Stroke.fill) return context.fill(outline);
    const width = primitive.stroke === Stroke.thick ? 2 * lineWidth : lineWidth;
    const dashes = { [Stroke.dashed]: [4, 2], [Stroke.dotted]: [1, 1.5] }[primitive.stroke] ?? [];
    context.setLineDash([]);
    Object.assign(context, {
        strokeStyle: cssColor(game.backing & 0x80ffffff),
        lineWidth: width + lineWidth,
    });
    context.stroke(outline);
    context.setLineDash(dashes.map((length) => length * width));
    Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: width });
    context.stroke(outline);
}

/**
 * The canvas takes a whole multiple of the game's size, so that its pixels are equally wide.
 * @param {HTMLCanvasElement} canvas
 * @param {Frame} frame
 * @param {Set<number>} overlays
 * @param {GameData} game
 */
function paintFrame(canvas, frame, overlays, game) {
    const height = frame.height + (overlays.has(Layer.timers) ? frame.footer : 0);
    const scale = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / frame.width));
    if (canvas.width !== frame.width * scale || canvas.height !== height * scale)
        Object.assign(canvas, { width: frame.width * scale, height: height * scale });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, frame.width, height);
    for (const layer of [Layer.game, ...[...overlays].sort()]) {
        context.save();
        Object.assign(context, { imageSmoothingEnabled: false, textBaseline: "middle" });
        context.beginPath();
        context.rect(0, 0, frame.width, layer === Layer.timers ? height : frame.height);
        context.clip();
        for (const primitive of frame.primitives.filter((candidate) => candidate.layer === layer)) {
            if (layer === Layer.game) paintInGame(context, primitive);
            else paintOverlay(context, primitive, frame.width / 420, game);
        }
        context.restore();
    }
}
