// Runs a part's decoder in workers, each of which is that same part.

/**
 * @typedef {(content: Uint8Array, ...settings: number[]) => Uint8Array} Decode throws if the content is at fault
 * @typedef {{bytes?: Uint8Array, flaw?: string, failure?: string, claimed?: number}} Outcome `failure` is the decoder's own
 * @typedef {(compiled: WebAssembly.Module) => Promise<Decode>} Prepare runs once in each worker
 * @typedef {{url: string, name: string}} WasmFile `name` is for errors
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

/** @type {(prepare: Prepare) => void} */
function serve(prepare) {
    /** @type {Promise<Decode> | undefined} */
    let ready;
    onmessage = async ({ data: [content, compiled, settings] }) => {
        /** @type {keyof Outcome} */
        let blame = "failure";
        claimed = 0;
        try {
            const decode = await (ready ??= prepare(compiled));
            blame = "flaw";
            const bytes = decode(new Uint8Array(content), ...settings);
            postMessage({ bytes, claimed }, { transfer: [bytes.buffer] });
        } catch (error) {
            postMessage({ [blame]: /** @type {Error} */ (error).message, claimed });
        }
    };
}

/** @type {(file: WasmFile) => Promise<WebAssembly.Module>} */
async function compile({ url, name }) {
    const response = await fetch(url);
    if (!response.ok) throw Error(`${name}: HTTP ${response.status}`);
    return WebAssembly.compile(await response.arrayBuffer());
}

/** @type {(worker: Worker, job: Promise<[ArrayBuffer, unknown, number[]]>) => Promise<Outcome>} */
const ask = (worker, job) =>
    new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => resolve({ failure: "the decoder's worker did not start" });
        job.then((parts) => worker.postMessage(parts, [parts[0]])).catch(({ message }) =>
            resolve({ failure: message }),
        );
    });

/**
 * `url` is the calling part's. The page compiles `wasm` for all the workers, while the first of them starts.
 * @type {(url: string, prepare: Prepare, wasm?: WasmFile) => Task}
 */
export function inWorkers(url, prepare, wasm) {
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
    /** @type {Promise<WebAssembly.Module> | undefined} */
    let compiled;

    return async (file, settings, signal) => {
        clearTimeout(retirement);
        if (++tasks > limit) await new Promise((resolve) => waiting.push(resolve));
        try {
            signal.throwIfAborted();
            compiled ??= wasm && compile(wasm);
            const worker = idle.pop() ?? new Worker(script, { type: "module" });
            const outcome = await ask(worker, Promise.all([file.arrayBuffer(), compiled, settings]));
            if (outcome.bytes) idle.push(worker);
            else worker.terminate(); // its memory may be spoilt
            if (!outcome.failure) return outcome;
            compiled = undefined; // the next task fetches it again
            throw Error(outcome.failure);
        } finally {
            waiting.shift()?.();
            // A decoder's memory never shrinks.
            if (!--tasks) retirement = setTimeout(() => idle.splice(0).forEach((spare) => spare.terminate()), IDLE_MS);
        }
    };
}
