// What the C library needs for printf(): whole lines go to the console. Kish itself never prints.
import { bytesAt, words } from "./runtime.js";

const STDERR = 2;
const NOT_SEEKABLE = 70;

/** @type {{decoder: TextDecoder, text: string}[]} */
const streams = [];

/** @type {(file: number, pieces: number, count: number, written: number) => number} */
export function fd_write(file, pieces, count, written) {
    const stream = (streams[file] ??= { decoder: new TextDecoder(), text: "" });
    let size = 0;
    for (let at = pieces / 4; count--; at += 2) {
        stream.text += stream.decoder.decode(bytesAt(words[at], words[at + 1]), { stream: true });
        size += words[at + 1];
    }
    words[written / 4] = size;
    const lines = stream.text.split("\n");
    stream.text = lines.pop() ?? "";
    for (const line of lines) console[file === STDERR ? "error" : "log"](line);
    return 0;
}

export const fd_close = () => 0;
export const fd_seek = () => NOT_SEEKABLE;
