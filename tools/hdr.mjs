// Radiance .hdr files for the project's scripts.

/** One channel of a row, as runs and literal stretches. @type {(values: number[]) => number[]} */
function encodeRuns(values) {
    const bytes = [];
    for (let start = 0, end = 1; start < values.length; start = end++) {
        const runs = (/** @type {number} */ at) => values[at] === values[at + 1] && values[at] === values[at + 2];
        const more = () => end < values.length && end - start < 127;
        while (more() && (runs(start) ? values[end] === values[start] : !runs(end))) end++;
        bytes.push(...(runs(start) ? [128 + end - start, values[start]] : [end - start, ...values.slice(start, end)]));
    }
    return bytes;
}

/**
 * A panorama half as high as wide, with +Z in the middle. `lightFrom` gives linear red, green and blue.
 * @type {(width: number, lightFrom: (direction: number[]) => number[]) => Buffer}
 */
export function encodeHdr(width, lightFrom) {
    const parts = [Buffer.from(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${width / 2} +X ${width}\n`)];
    for (let y = 0; y < width / 2; y++) {
        const down = (2 * Math.PI * (y + 0.5)) / width;
        const pixels = Array.from({ length: width }, (_, x) => {
            const around = 2 * Math.PI * ((x + 0.5) / width - 0.5);
            const light = lightFrom([
                Math.sin(down) * Math.sin(around),
                Math.cos(down),
                Math.sin(down) * Math.cos(around),
            ]);
            const exponent = Math.floor(Math.log2(Math.max(...light, 1e-30))) + 1;
            return [...light.map((value) => Math.floor(value * 2 ** (8 - exponent))), exponent + 128];
        });
        const planes = [0, 1, 2, 3].flatMap((channel) => encodeRuns(pixels.map((pixel) => pixel[channel])));
        parts.push(Buffer.from([2, 2, width >> 8, width & 255, ...planes]));
    }
    return Buffer.concat(parts);
}
