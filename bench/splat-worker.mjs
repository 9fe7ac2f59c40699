// The one kind of Worker that Babylon Lite's splats need, for Node: their sort, whose script comes as a data URL.
import { Worker as Thread } from "node:worker_threads";

const PRELUDE = `
const port = require("node:worker_threads").parentPort;
const self = { postMessage: (data, moved) => port.postMessage(data, moved) };
port.on("message", (data) => self.onmessage({ data }));`;

class SortWorker {
    /** @type {((event: {data: unknown}) => void) | undefined} */
    onmessage;

    constructor(/** @type {string} */ url) {
        this.thread = new Thread(PRELUDE + decodeURIComponent(url.slice(url.indexOf(",") + 1)), { eval: true });
        this.thread.on("message", (data) => this.onmessage?.({ data }));
    }

    /** @type {(data: unknown, moved: ArrayBuffer[]) => void} */
    postMessage = (data, moved) => this.thread.postMessage(data, moved);
}

export const installSortWorker = () => Object.assign(globalThis, { Worker: SortWorker });
