// Who stands where in the gallery's `characters` and `crowd`, as in examples/parade.h.

/** @typedef {{x: number, z: number, clip: string, start: number, speed: number}} Member */

/** `radius` is the camera's. @type {(count: number) => {radius: number, members: Member[]}} */
export function lineUp(count) {
    const side = Math.ceil(Math.sqrt(count));
    const members = Array.from({ length: count }, (_, i) => {
        const [x, z] = [i % side, Math.floor(i / side)].map((cell) => (cell - (side - 1) / 2) * 1.2);
        return { x, z, clip: i % 3 ? "Walk" : "Run", start: (((i * 23) % 60) + 0.5) / 60, speed: 0.8 + (i % 5) * 0.1 };
    });
    return { radius: 2 + side * 1.7, members };
}
