// The engines that Kish is timed beside. Each has a folder of scenes with a driver.mjs, which become one bundle.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ONLY_PEERS, OUT, PREBUILT, ROOT } from "./settings.mjs";

export const ALL_PEERS = ["lite", "babylon", "three"];
const PEERS = ALL_PEERS.filter((peer) => ONLY_PEERS.test(peer));

/** @type {(peer: string, name: string) => string} */
const scriptOf = (peer, name) => join(ROOT, "bench", peer, `${name}.mjs`);

/** @type {(peer: string) => string} */
export const bundleOf = (peer) => join(OUT, "peers", `${peer}.mjs`);

/** The peers that have a row's scene. @type {(row: {scene?: string, without?: string[]}) => string[]} */
export const peersOf = ({ scene, without }) =>
    PEERS.filter((peer) => scene && !without?.includes(peer) && existsSync(scriptOf(peer, scene)));

/** @type {(peer: string, scenes: string[]) => Promise<void>} */
async function bundle(peer, scenes) {
    const { build } = await import("rolldown");
    const input = join(OUT, "peers", `${peer}-entry.mjs`);
    const quoted = (/** @type {string} */ name) => JSON.stringify(scriptOf(peer, name));
    const scripts = scenes.map((scene) => `"${scene}": () => import(${quoted(scene)})`);
    mkdirSync(join(OUT, "peers"), { recursive: true });
    writeFileSync(input, `export { default as open } from ${quoted("driver")}; export const scripts = {${scripts}};`);
    await build({
        input,
        logLevel: "silent",
        external: [/^node:/],
        output: { file: bundleOf(peer), codeSplitting: false, minify: { mangle: false, compress: false } },
    });
}

/**
 * Bundles the scenes that these rows need as one file a peer, so that none is timed while it reads its own code.
 * @type {(rows: {scene?: string, without?: string[]}[]) => Promise<void>}
 */
export async function bundlePeers(rows) {
    for (const peer of PREBUILT ? [] : PEERS) {
        const scenes = new Set(rows.filter((row) => peersOf(row).includes(peer)).map(({ scene }) => `${scene}`));
        if (scenes.size) await bundle(peer, [...scenes]);
    }
}
