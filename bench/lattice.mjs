// What the scenes in bench/scenes hold, as plain data from which each peer builds its own. See lattice.h there.

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {object} Item
 * @property {Triple} position within its parent
 * @property {number} size a box's side or a sphere's diameter
 * @property {number} material an index into `colors`
 * @property {number} [parent] an index into `items`
 * @property {Triple} [scaling]
 *
 * @typedef {object} Layout
 * @property {{alpha: number, beta: number, radius: number, target: Triple}} camera
 * @property {Triple[]} colors linear base colours of materials that are not metal, with a roughness of 0.5
 * @property {Item[]} items
 * @property {Triple[]} lamps the places of point lights, beside a hemispheric light from above of intensity 1
 */

export const [ROUGHNESS, LAMP_INTENSITY, SPHERE_SEGMENTS, CHAIN_DEPTH] = [0.5, 4, 12, 50];
// How far `chains` moves its roots along y, and `edits` its red and roughness: down in one frame and back in the next.
export const STEP = 0.002;

/** @type {(count: number) => number} */
function sideOf(count) {
    let side = 1;
    while (side ** 3 < count) side++;
    return side;
}

/**
 * For `still`, `translucent` (with an alpha of 0.5) and `churn` (whose boxes are one unit cube, scaled).
 * @type {(count: number) => Layout}
 */
export function lattice(count) {
    const side = sideOf(count);
    const along = (/** @type {number} */ cell) => (Math.floor(cell) % side) * 2 - side;
    return {
        camera: { alpha: 1, beta: 1.1, radius: side * 5, target: [0, 0, 0] },
        colors: Array.from({ length: Math.min(count, 100) }, (_, i) => [((i % 5) + 1) / 5, (i % 7) / 7, (i % 11) / 11]),
        items: Array.from({ length: count }, (_, i) => ({
            position: [along(i), along(i / side), along(i / side / side)],
            size: 0.5 + (0.5 * i) / count,
            material: i % 100,
        })),
        lamps: [],
    };
}

/** @type {(count: number) => Layout} */
export function chains(count) {
    const layout = lattice(count);
    const items = layout.items.map((item, i) => {
        if (i % CHAIN_DEPTH === 0) return item;
        const position = item.position.map((value, axis) => value - layout.items[i - 1].position[axis]);
        return { ...item, parent: i - 1, position: /** @type {Triple} */ (position) };
    });
    return { ...layout, items };
}

/**
 * Its items are spheres.
 * @type {(count: number) => Layout}
 */
export function offscreen(count) {
    const middle = (sideOf(count) % 2) - 1;
    return { ...lattice(count), camera: { alpha: 1, beta: 1.1, radius: 0.1, target: [middle, middle, middle] } };
}

/** @type {(count: number) => Layout} */
export const overdraw = (count) => ({
    camera: { alpha: 1.4, beta: 1.5, radius: 10, target: [0, 0, 0] },
    colors: lattice(count).colors,
    items: lattice(count).items.map(({ material }, i) => ({
        position: [0, 0, (-4 * (count - 1 - ((i * 7) % count))) / count],
        size: 1,
        scaling: [40, 20, 0.01],
        material,
    })),
    lamps: [0, 1, 2, 3].map((i) => [i * 4 - 6, (i % 2) * 4 - 2, 2]),
});

/** @type {(count: number) => Layout} */
export function edits(count) {
    const layout = lattice(count);
    return {
        ...layout,
        colors: layout.items.map((item) => layout.colors[item.material]),
        items: layout.items.map((item, material) => ({ ...item, material })),
    };
}
