// The balls of examples/wall.h.

/** @typedef {[number, number, number]} Triple */

/** `radius` is the camera's. @type {(count: number) => {radius: number, segments: number, balls: {position: Triple, color: Triple}[]}} */
export function layOutWall(count) {
    const rows = Math.ceil(Math.sqrt(count / 2));
    const columns = rows * 2;
    return {
        radius: rows * 1.9,
        segments: count > 100 ? 3 : 24,
        balls: Array.from({ length: count }, (_, i) => ({
            position: [((i % columns) - (columns - 1) / 2) * 1.2, (Math.floor(i / columns) - (rows - 1) / 2) * 1.2, 0],
            color: [((i % 5) + 1) / 5, ((i % 3) + 1) / 3, (i % 7) / 7],
        })),
    };
}
