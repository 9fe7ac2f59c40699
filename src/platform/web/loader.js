// Starts a program. The device is requested while the code downloads and compiles, so C never waits for it.
import { imports, prepareImports } from "kish:imports";
import { BLOCKS } from "kish:program";
import { openDevice } from "./device.js";
import { adoptProgram, enter, wasm } from "./runtime.js";

/** Resolves once main() has returned. @type {(host: import("./runtime.js").Host) => Promise<unknown>} */
export async function runProgram(host) {
    if (BLOCKS && !("Suspending" in WebAssembly)) {
        throw Error("This page needs WebAssembly's JavaScript Promise Integration, which this browser lacks.");
    }
    const opened = openDevice(); // it takes longest
    const url = new URL("./main.wasm", import.meta.url);
    const code = WebAssembly.instantiateStreaming(fetch(url), imports).catch(({ message }) => {
        throw URIError(`${url}: ${message}`);
    });
    const [{ instance }] = await Promise.all([code, opened, ...prepareImports()]);
    adoptProgram(instance, host);
    return enter(wasm.kish_enter_main);
}
