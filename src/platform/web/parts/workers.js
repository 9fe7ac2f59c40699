// Runs a part's decoder in workers, each of which is that same part.

/**
 * @typedef {(content: Uint8Array, ...settings: number[]) => Uint8Array} Decode throws if the content is at fault
 * @typedef {{bytes?: Uint8Array, flaw?: string, failure?: string, claimed?: number}} Outcome `failure` is the decoder's own
 * @typedef {(file: Blob, settings: number[], signal: AbortSignal) => Promise<Outcome>} Task
 */

const MAX_WORKERS = 4;
const IDLE_MS = 2000;

let claimed = 0;

/**
 * For a decoder whose file does not state its size: it needs this many bytes in all, and must stop if its load has
 * less room. The latest claim counts among the load's decoded bytes.
 * @type {(size: number, room: number) => void}
 */
export function claim(size, room) {
    if ((claimed = size) > room) throw Error("there is no room for it");
}

/** @type {(prepare: () => Promise<Decode>) => void} */
function serve(prepare) {
    const ready = prepare();
    onmessage = async ({ data: [content, settings] }) => {
        /** @type {keyof Outcome} */
        let blame = "failure";
        claimed = 0;
        try {
            const decode = await ready;
            blame = "flaw";
            const bytes = decode(new Uint8Array(content), ...settings);
            postMessage({ bytes, claimed }, { transfer: [bytes.buffer] });
        } catch (error) {
            postMessage({ [blame]: /** @type {Error} */ (error).message, claimed });
        }
    };
}

/** @type {(worker: Worker, content: ArrayBuffer, settings: number[]) => Promise<Outcome>} */
const ask = (worker, content, settings) =>
    new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => resolve({ failure: "the decoder's worker did not start" });
        worker.postMessage([content, settings], [content]);
    });

/** `url` is the calling part's. @type {(url: string, prepare: () => Promise<Decode>) => Task} */
export function inWorkers(url, prepare) {
    if (!globalThis.document) serve(prepare);
    // A worker's own script must be of the page's origin, which the part need not be.
    const script = URL.createObjectURL(new Blob([`import ${JSON.stringify(url)}`], { type: "text/javascript" }));
    const limit = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MAX_WORKERS);
    /** @type {Worker[]} */
    const idle = [];
    /** @type {((value?: unknown) => void)[]} */
    const waiting = [];
    let tasks = 0;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let retirement;

    return async (file, settings, signal) => {
        const content = await file.arrayBuffer();
        clearTimeout(retirement);
        if (++tasks > limit) await new Promise((resolve) => waiting.push(resolve));
        try {
            signal.throwIfAborted();
            const worker = idle.pop() ?? new Worker(script, { type: "module" });
            const outcome = await ask(worker, content, settings);
            if (outcome.bytes) idle.push(worker);
            else worker.terminate(); // its memory may be spoilt
            if (outcome.failure) throw Error(outcome.failure);
            return outcome;
        } finally {
            waiting.shift()?.();
            // A decoder's memory never shrinks.
            if (!--tasks) retirement = setTimeout(() => idle.splice(0).forEach((spare) => spare.terminate()), IDLE_MS);
        }
    };
}
