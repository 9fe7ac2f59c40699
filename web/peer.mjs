// The peers' pages, built with Vite. Those of the gallery scenes that Kish is measured against are from bench/lite.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { encodePng } from "../tools/png.mjs";
import { ROOT, SITE } from "./gallery.mjs";
import { serveFolders } from "./server.mjs";

const PEER_SITE = join(ROOT, "build/web-peers/lite");

/** What each scene's script is given. @type {Record<string, object>} */
export const PEER_SCENES = {
    sphere: {},
    boombox: { publicAssets: "/public", brdfUrl: "brdf.png" },
    meshes: { count: 4000 },
};

/** Kish's pages are at /NAME/, and Lite's at /lite/NAME/. */
export const serveBothSites = () => serveFolders({ "/lite/": PEER_SITE, "/": SITE });

/**
 * Builds a page like Kish's own around that script. With `preloads` it is larger, but fetches a chunk's imports with it.
 * @type {(outDir: string, script: string, options?: {preloads?: boolean}) => Promise<void>}
 */
export async function buildSite(outDir, script, { preloads = false } = {}) {
    const root = join(ROOT, "build/web-peers/sources", basename(outDir));
    mkdirSync(root, { recursive: true });
    const page = readFileSync(join(ROOT, "web/bundle/page.html"), "utf8");
    writeFileSync(join(root, "index.html"), page.replace(/<link rel="preload".*/, "").replace("main.js", "./main.js"));
    writeFileSync(join(root, "main.js"), script);
    const modulePreload = preloads && { polyfill: false };
    await build({ root, base: "./", logLevel: "error", build: { outDir, emptyOutDir: true, modulePreload } });
}

/** @type {(name: string) => Promise<void>} */
export async function buildPeerPage(name) {
    const outDir = join(PEER_SITE, name);
    await buildSite(
        outDir,
        `import { attachControl, createEngine, registerScene, startEngine } from "@babylonjs/lite";
        import build from ${JSON.stringify(join(ROOT, `bench/lite/${name}.mjs`))};
        async function main(canvas) {
            const engine = await createEngine(canvas);
            const scene = await build(engine, ${JSON.stringify(PEER_SCENES[name])});
            attachControl(scene.camera, canvas, scene);
            await registerScene(scene);
            await startEngine(engine);
        }
        main(document.querySelector("canvas"));`,
    );
    // Lite needs a BRDF table that its package lacks. A flat one is quicker to load than the real one, and not counted.
    writeFileSync(
        join(outDir, "brdf.png"),
        encodePng(256, 256, () => [0.2, 0.9, 0]),
    );
}
