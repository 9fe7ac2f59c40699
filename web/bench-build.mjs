// Builds what web/bench.mjs opens for the chosen rows: Kish's pages from bench/pages.cmake, and the peers'.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { FILES } from "../bench/files.mjs";
import { MODELS, STREAMED } from "../bench/models.mjs";
import { bundlePeers, peersOf } from "../bench/peers.mjs";
import { chosen, OUT, ROOT } from "../bench/settings.mjs";
import { workloads } from "../bench/workloads.mjs";

export const models = chosen(MODELS.map((model) => ({ ...model, name: `load-${model.name}`, scene: "any-model" })));
export const files = chosen(FILES);
export const streams = chosen(
    MODELS.filter(({ name }) => STREAMED.test(name)).map((model) => ({ ...model, name: `stream-${model.name}` })),
);

/** @type {(workload: import("../bench/workloads.mjs").Workload) => string} */
export const kishPageOf = ({ kish: [program, scene] }) => (program === "kish" ? "viewed" : scene);

/** @type {(engine: string) => string} */
export const modelPageOf = (engine) => (engine === "kish" ? "model" : `model-${engine}`);

/** Its fetching is timed, so it is built as a site would be. @type {(peer: string) => Promise<void>} */
async function buildModelPage(peer) {
    const { buildSite } = await import("./peer.mjs");
    const quoted = (/** @type {string} */ path) => JSON.stringify(join(ROOT, path));
    const folder = join(ROOT, "build/web-bench", modelPageOf(peer));
    await buildSite(
        folder,
        `import open from ${quoted(`bench/${peer}/driver.mjs`)};
        import * as script from ${quoted(`bench/${peer}/any-model.mjs`)};
        import { showScene } from ${quoted("bench/peer-page.js")};
        showScene(open, script, { model: location.search.slice(1) });`,
        { preloads: true },
    );
    // Where Lite looks for it.
    const draco = join(ROOT, "node_modules/draco3dgltf");
    copyFileSync(join(draco, "draco_decoder_gltf_nodejs.js"), join(folder, "draco_decoder.js"));
    copyFileSync(join(draco, "draco_decoder_gltf.wasm"), join(folder, "draco_decoder_gltf.wasm"));
}

export async function buildPages() {
    const names = new Set([...workloads.map(kishPageOf), ...models.map(() => modelPageOf("kish"))]);
    if (files.length + streams.length) names.add("load");
    if (!names.size) return;
    const targets = [...names].map((name) => `bench-${name}-page`);
    execFileSync("cmake", ["--build", join(ROOT, "build/wasm"), "--target", ...targets], { stdio: "inherit" });
    copyFileSync(join(ROOT, "bench/peer.html"), join(OUT, "peer.html"));
    await bundlePeers([...workloads, ...files]);
    for (const peer of new Set(models.flatMap(peersOf))) await buildModelPage(peer);
}
