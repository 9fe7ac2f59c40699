// Fits Babylon.js to where it runs: it gets nothing from the network, and under Node what it lacks of a browser.
import * as lib from "@babylonjs/core";

const ASSETS = "/node_modules/@babylonjs/core/assets";

class FileRequest extends EventTarget {
    static DONE = 4;
    responseType = "";
    url = "";

    open(/** @type {string} */ _method, /** @type {string} */ url) {
        this.url = url;
    }

    async send() {
        const file = await fetch(this.url);
        const body = await (this.responseType === "arraybuffer" ? file.arrayBuffer() : file.text());
        Object.assign(this, { response: body, responseText: body, status: file.status, readyState: FileRequest.DONE });
        for (const type of ["readystatechange", "loadend"]) this.dispatchEvent(new Event(type));
    }

    getResponseHeader = () => null;
}

export function fitToHost() {
    lib.Logger.LogLevels = lib.Logger.WarningLogLevel | lib.Logger.ErrorLogLevel;
    lib.Tools.ScriptBaseUrl = ASSETS; // in the place of its makers' server
    lib.DracoDecoder.DefaultConfiguration = {
        wasmUrl: `${ASSETS}/Draco/draco_wasm_wrapper_gltf.js`,
        wasmBinaryUrl: `${ASSETS}/Draco/draco_decoder_gltf.wasm`,
    };
    lib.BasisToolsOptions.JSModuleURL = `${ASSETS}/Basis/basis_transcoder.js`;
    lib.BasisToolsOptions.WasmModuleURL = `${ASSETS}/Basis/basis_transcoder.wasm`;
    lib.KhronosTextureContainer2.DefaultNumWorkers = 0; // a worker would not see web/references/ktx2.mjs
    if (globalThis.document) return;
    Object.assign(globalThis, { XMLHttpRequest: FileRequest });
    lib.Tools.GetAbsoluteUrl = (path) => path;
    // Dawn's set of features can only be iterated.
    GPUSupportedFeatures.prototype.forEach = function (visit) {
        new Set(this).forEach(visit);
    };
}
