// Babylon Lite's pages for the gallery scenes that Kish is measured against, built with Vite from bench/lite.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { encodePng } from "../tools/png.mjs";
import { ROOT, SITE } from "./gallery.mjs";
import { serveFolders } from "./server.mjs";

const PEER_SITE = join(ROOT, "build/web-lite/site");

/** What each scene's script is given. @type {Record<string, object>} */
export const PEER_SCENES = {
    sphere: {},
    boombox: { publicAssets: "/public", brdfUrl: "brdf.png" },
    meshes: { count: 4000 },
};

/** Kish's pages are at /NAME/, and Lite's at /lite/NAME/. */
export const serveBothSites = () => serveFolders({ "/lite/": PEER_SITE, "/": SITE });

/** @type {(name: string) => Promise<void>} */
export async function buildPeerPage(name) {
    const root = join(ROOT, "build/web-lite", name);
    const outDir = join(PEER_SITE, name);
    mkdirSync(root, { recursive: true });
    const page = readFileSync(join(ROOT, "web/bundle/page.html"), "utf8");
    writeFileSync(join(root, "index.html"), page.replace(/<link rel="preload".*/, "").replace("main.js", "./main.js"));
    copyFileSync(join(ROOT, `bench/lite/${name}.mjs`), join(root, "scene.js"));
    writeFileSync(
        join(root, "main.js"),
        `import { attachControl, createEngine, registerScene, startEngine } from "@babylonjs/lite";
        import build from "./scene.js";
        async function main(canvas) {
            const engine = await createEngine(canvas);
            const scene = await build(engine, ${JSON.stringify(PEER_SCENES[name])});
            attachControl(scene.camera, canvas, scene);
            await registerScene(scene);
            await startEngine(engine);
        }
        main(document.querySelector("canvas"));`,
    );
    await build({ root, base: "./", logLevel: "error", build: { outDir, emptyOutDir: true, modulePreload: false } });
    // Lite needs a BRDF table that its package lacks. A flat one is quicker to load than the real one, and not counted.
    writeFileSync(
        join(outDir, "brdf.png"),
        encodePng(256, 256, () => [0.2, 0.9, 0]),
    );
}
