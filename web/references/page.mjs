// Runs in the browser: builds a reference script's scene in Babylon.js or Babylon Lite, and draws its frames.
import { installKtx2Decoder } from "./ktx2.mjs";

const FRAME_MS = 16;
const PEERS = "/peers";
const DECODERS = `${PEERS}/node_modules/@babylonjs/core/assets`;

/**
 * @typedef {object} Driver
 * @property {(lib: any, canvas: HTMLCanvasElement) => Promise<any>} start gives the engine
 * @property {(lib: any, engine: any, scene: any, frames: number) => Promise<void>} draw
 */

/** @type {Record<string, Driver>} */
const DRIVERS = {
    babylon: {
        async start(lib, canvas) {
            lib.KhronosTextureContainer2.DefaultNumWorkers = 0; // a worker would not see ktx2.mjs
            lib.BasisToolsOptions.JSModuleURL = `${DECODERS}/Basis/basis_transcoder.js`;
            lib.BasisToolsOptions.WasmModuleURL = `${DECODERS}/Basis/basis_transcoder.wasm`;
            const compressions = ["bc", "etc2", "astc"].map((name) => `texture-compression-${name}`);
            const deviceDescriptor = { requiredFeatures: ["float32-filterable", ...compressions] };
            const engine = new lib.WebGPUEngine(canvas, { antialias: true, setMaximumLimits: true, deviceDescriptor });
            const compilers = ["glslang", "twgsl"].map((name) => `${DECODERS}/${name}/${name}`);
            await engine.initAsync(...compilers.map((path) => ({ jsPath: `${path}.js`, wasmPath: `${path}.wasm` })));
            return engine;
        },
        async draw(lib, engine, scene, frames) {
            engine.getDeltaTime = () => FRAME_MS;
            scene.useConstantAnimationDeltaTime = true;
            for (let frame = 0; frame < frames; frame++) {
                await scene.whenReadyAsync(true);
                engine.beginFrame();
                scene.render();
                engine.endFrame();
            }
        },
    },
    lite: {
        start(lib, canvas) {
            lib.enableErrorDecoding();
            return lib.createEngine(canvas, { msaaSamples: 4 });
        },
        // A script that registers its own scene gives none.
        async draw(lib, engine, scene, frames) {
            if (scene) await lib.registerScene(scene);
            for (let frame = 0; frame < frames; frame++) {
                lib.renderFrame(engine, FRAME_MS);
                await lib.waitForGpuIdle(engine);
            }
        },
    },
};

/** Babylon.js, with every new scene right-handed. @type {(lib: any) => any} */
function turnRightHanded(lib) {
    class Scene extends lib.Scene {
        constructor(/** @type {unknown[]} */ ...args) {
            super(...args);
            this.useRightHandedSystem = true;
        }
    }
    return { ...lib, Scene };
}

/** @type {(peer: string, script: string, rightHanded?: boolean) => Promise<void>} */
export async function drawScript(peer, script, rightHanded) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    Object.assign(canvas, { width: innerWidth, height: innerHeight });
    Object.assign(canvas.style, { width: `${innerWidth}px`, height: `${innerHeight}px` });
    installKtx2Decoder(`${DECODERS}/Basis`);
    const exported = await import(`${PEERS}/${peer}.mjs`);
    const lib = rightHanded ? turnRightHanded(exported) : exported;
    const engine = await DRIVERS[peer].start(lib, canvas);

    const url = (/** @type {string} */ path) => new URL(path, new URL(script, location.href)).href;
    const read = async (/** @type {string} */ path) => (await fetch(url(path))).arrayBuffer();
    const context = { lib, engine, canvas, url, read, frames: 3, brdfUrl: `${PEERS}/brdf.png` };
    const scene = await (await import(script)).default(context);
    await DRIVERS[peer].draw(lib, engine, scene, context.frames);
}
