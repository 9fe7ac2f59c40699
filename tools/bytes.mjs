// Little-endian numbers, for the headers of files.

/** @type {(...values: number[]) => Buffer} */
export const shorts = (...values) => Buffer.from(Uint16Array.from(values).buffer);

/** @type {(...values: number[]) => Buffer} */
export const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
