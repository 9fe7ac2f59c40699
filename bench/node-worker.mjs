// A browser's Worker, for Node. The peers sort splats and decode meshes and textures in them.
import { Worker as Thread } from "node:worker_threads";
import { ROOT } from "./settings.mjs";

const PRELUDE = `
const { parentPort, workerData: root } = require("node:worker_threads");
const { runInThisContext } = require("node:vm");
const events = new EventTarget();
Object.assign(globalThis, {
    self: globalThis,
    onmessage: null,
    addEventListener: events.addEventListener.bind(events),
    postMessage: (data, moved) => parentPort.postMessage(data, moved),
    importScripts: (path) => runInThisContext(require("node:fs").readFileSync(root + path, "utf8")),
});
parentPort.once("message", (script) => {
    runInThisContext(script);
    parentPort.on("message", (data) => {
        onmessage?.({ data });
        events.dispatchEvent(new MessageEvent("message", { data }));
    });
});`;

class Worker extends EventTarget {
    /** @type {((event: {data: unknown}) => void) | undefined} */
    onmessage;
    thread = new Thread(PRELUDE, { eval: true, workerData: ROOT });

    constructor(/** @type {string} */ url) {
        super();
        this.started = fetch(url).then(async (script) =>
            // It runs as a plain script, though Lite writes a module.
            this.thread.postMessage((await script.text()).replaceAll("import.meta.url", JSON.stringify(url))),
        );
        this.thread.on("message", (data) => {
            this.onmessage?.({ data });
            this.dispatchEvent(new MessageEvent("message", { data }));
        });
    }

    /** @type {(data: unknown, moved?: ArrayBuffer[]) => void} */
    postMessage = (data, moved) => void this.started.then(() => this.thread.postMessage(data, moved));
    terminate = () => void this.thread.terminate();
}

export const installWorker = () => Object.assign(globalThis, { Worker });
