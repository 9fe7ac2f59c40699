// Files by fetch: the JavaScript half of fetch.c.
import { BLOCKS } from "kish:program";
import { addObject, objects, releaseObject } from "./objects.js";
import { bytes, bytesAt, functionAt, host, readText } from "./runtime.js";

const LIMIT = 4;
const NOT_FOUND = 6;
const ACCESS_DENIED = 7;
const IO = 8;
const BAD_IMAGE = 12;

const FILE_BYTES = 0;
export const DECODED_BYTES = 1;
export const IMAGE_PIXELS = 8;

/**
 * @typedef {object} Progress
 * @property {number} [code] the kish_result that an exception is to give; BAD_IMAGE when a decoder starts
 * @property {number} [width] for the Fetch, as is `height`
 * @property {number} [height]
 * @property {ImageBitmap} [image]
 * @property {Promise<void>} [ended]
 *
 * @typedef {(limit: number, amount: number) => void} Admit counts what is about to be made, and throws past a limit
 * @typedef {AbortController & Progress & {admit: Admit}} Request
 * @typedef {Uint8Array<ArrayBuffer>[]} Parts
 * @typedef {(file: Blob, request: Request, parts: Parts) => Promise<ArrayLike<number>>} Decoder gives the Fetch's
 *     bytes, or throws. `parts` are the file's, at hand, and last only until it first awaits.
 */

let underWay = 0;

/** Refuses a file by its stated length, or else as soon as too much has come. @type {(url: URL, request: Request) => Promise<Parts>} */
async function download(url, request) {
    const { ok, status, headers, body } = await fetch(url, request);
    if (!ok) {
        request.code = status === 404 ? NOT_FOUND : status === 401 || status === 403 ? ACCESS_DENIED : IO;
        throw Error(`HTTP ${status}`);
    }
    request.admit(FILE_BYTES, Number(headers.get("content-length")));
    const parts = [];
    for (let reader = body?.getReader(), size = 0, part; (part = (await reader?.read())?.value); parts.push(part))
        request.admit(FILE_BYTES, (size += part.length));
    return parts;
}

/** A fetch of nothing goes through this too, which gives the page a turn between a load's slices. @type {Decoder} */
const copyBytes = async (file) => new Uint8Array(await file.arrayBuffer());

/** Gives the content in parts, or the reason for a failure. @type {(request: Request, path: string, uri: string, given: Parts | 0, decode?: Decoder) => Promise<ArrayLike<number>[]>} */
async function obtain(request, path, uri, given, decode) {
    try {
        request.code = IO;
        const url = new URL(path, document.baseURI);
        const parts = given || (await download(uri ? new URL(uri, url) : url, request));
        request.code = BAD_IMAGE;
        if (given) decode ||= copyBytes;
        const content = decode ? [await decode(new Blob(parts), request, parts)] : parts;
        request.code = 0;
        return content;
    } catch (error) {
        const name = uri && !/^data:/i.test(uri) ? `${uri}: ` : "";
        return [new TextEncoder().encode(`${name}${/** @type {Error} */ (error).message}\0`)];
    }
}

/** @type {(path: number, uri: number, given: number, size: number, decoder: number, admit: number, conclude: number, fetch: number, wake: number, engine: number) => number} */
export function kish_js_start_fetch(path, uri, given, size, decoder, admit, conclude, fetch, wake, engine) {
    const request = /** @type {Request} */ (new AbortController());
    request.admit = (limit, amount) => {
        request.signal.throwIfAborted(); // the Fetch is gone
        const refusal = functionAt(admit)(fetch, limit, amount);
        if (!refusal) return;
        request.code = LIMIT;
        throw Error(readText(refusal));
    };
    const file = given && [bytesAt(given, size)];
    host.setBusy?.(++underWay > 0);
    request.ended = obtain(request, readText(path), uri ? readText(uri) : "", file, objects[decoder])
        .then((parts) => {
            const { signal, code = 0, width = 0, height = 0 } = request;
            if (signal.aborted) return;
            const size = parts.reduce((sum, part) => sum + part.length, 0);
            const place = functionAt(conclude)(fetch, code, size, width, height);
            if (place) parts.reduce((at, part) => (bytes.set(part, at), at + part.length), place);
            // The next stage need not wait for a frame. But a program that blocks may be inside a call just now.
            if (!BLOCKS) functionAt(wake)(engine);
        })
        .catch(host.fail)
        .then(() => host.setBusy?.(--underWay > 0));
    if (decoder) releaseObject(decoder);
    return addObject(request);
}

/** @type {(handle: number) => Promise<void>} */
export async function kish_js_wait_for_fetch(handle) {
    await objects[handle].ended;
}

/** @type {(handle: number) => void} */
export function kish_js_end_fetch(handle) {
    objects[handle].abort();
    objects[handle].image?.close();
    releaseObject(handle);
}
