// Writes WAV files, for the tests and the benchmarks.
import { words } from "./bytes.mjs";

/**
 * With 16-bit samples, from values between -1 and 1.
 * @type {(shape: {seconds: number, rate: number, channels: number}, valueAt: (seconds: number, channel: number) => number) => Buffer}
 */
export function encodeWav({ seconds, rate, channels }, valueAt) {
    const samples = new Int16Array(Math.round(seconds * rate) * channels).map(
        (_, i) => valueAt(Math.floor(i / channels) / rate, i % channels) * 32767,
    );
    return Buffer.concat([
        ...[Buffer.from("RIFF"), words(36 + samples.byteLength), Buffer.from("WAVEfmt ")],
        words(16, 1 | (channels << 16), rate, rate * channels * 2, (channels * 2) | (16 << 16)),
        ...[Buffer.from("data"), words(samples.byteLength), Buffer.from(samples.buffer)],
    ]);
}
