// As in examples/sprite_sheet.h.
const STEPS = [3518319155, 2882110345, 2360945575];

/** @type {(index: number, axis: number) => number} */
export const scatter = (index, axis) => (Math.imul(index, STEPS[axis]) >>> 16) / 65536;
