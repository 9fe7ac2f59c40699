// Fits Babylon.js to where it runs: it gets nothing from the network, and under Node what it lacks of a browser.
import { SceneLoaderFlags } from "@babylonjs/core/Loading/sceneLoaderFlags.js";
import { DracoDecoder } from "@babylonjs/core/Meshes/Compression/dracoDecoder.js";
import { MeshoptCompression } from "@babylonjs/core/Meshes/Compression/meshoptCompression.js";
import { BasisToolsOptions } from "@babylonjs/core/Misc/basis.pure.js";
import { KhronosTextureContainer2 } from "@babylonjs/core/Misc/khronosTextureContainer2.js";
import { Logger } from "@babylonjs/core/Misc/logger.js";
import { Tools } from "@babylonjs/core/Misc/tools.js";

// A worker made from a blob can import only by a whole address.
const ASSETS = `${globalThis.document ? location.origin : ""}/node_modules/@babylonjs/core/assets`;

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
    Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;
    SceneLoaderFlags.ShowLoadingScreen = false;
    Tools.ScriptBaseUrl = ASSETS; // in the place of its makers' server
    DracoDecoder.DefaultConfiguration = {
        wasmUrl: `${ASSETS}/Draco/draco_wasm_wrapper_gltf.js`,
        wasmBinaryUrl: `${ASSETS}/Draco/draco_decoder_gltf.wasm`,
    };
    MeshoptCompression.Configuration = { decoder: { url: `${ASSETS}/meshopt/meshopt_decoder.js` } };
    BasisToolsOptions.JSModuleURL = `${ASSETS}/Basis/basis_transcoder.js`;
    BasisToolsOptions.WasmModuleURL = `${ASSETS}/Basis/basis_transcoder.wasm`;
    KhronosTextureContainer2.DefaultNumWorkers = 0; // a worker would not see web/references/ktx2.mjs
    if (globalThis.document) return;
    Object.assign(globalThis, { XMLHttpRequest: FileRequest });
    Tools.LoadBabylonScriptAsync = async () => {}; // node-decoders.mjs has read them
    Tools.GetAbsoluteUrl = (path) => path;
    // Dawn's set of features can only be iterated.
    GPUSupportedFeatures.prototype.forEach = function (visit) {
        new Set(this).forEach(visit);
    };
}
