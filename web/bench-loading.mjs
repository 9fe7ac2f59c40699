// Times models from the start of navigation to their first finished frame, beside Babylon Lite in one Chromium.
// Usage: node web/bench-loading.mjs [PATTERN]. ROUNDS and ADAPTER (lavapipe or gpu) change the defaults below.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GlbWriter } from "../tools/glb.mjs";
import { blank, rmse } from "../tools/png.mjs";
import { ROOT } from "./gallery.mjs";
import { launchChromium } from "./harness/chromium.mjs";
import { readPicture } from "./harness/probed.mjs";
import { visit } from "./harness/visit.mjs";
import { buildPeerPage } from "./peer.mjs";
import { serveFolders } from "./server.mjs";
import { printTable } from "./table.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const ADAPTER = process.env.ADAPTER === "gpu" ? "gpu" : "lavapipe";
const FOLDERS = {
    "/public/": join(ROOT, "../shared/assets/models"),
    "/made/": join(ROOT, "build/bench"),
    "/kish/": join(ROOT, "build/web-bench/model"),
    "/lite/": join(ROOT, "build/web-lite/site/any-model"),
};

/** Lite's KTX 2 decoder is only to be had from its makers' site, and 200,000 nodes take it minutes. */
const MODELS = [
    { name: "BoomBox", file: "BoomBox/BoomBox.gltf" },
    { name: "FlightHelmet", file: "FlightHelmet/FlightHelmet.gltf" },
    { name: "Draco", file: "DenseSphere-Draco/DenseSphere.glb" },
    { name: "KTX2", file: "CesiumBalloon-KTX2/CesiumBalloonKTX2.glb", alone: true },
    { name: "20,000 nodes", file: "nodes-20000.glb", nodes: 20000 },
    { name: "200,000 nodes", file: "nodes-200000.glb", nodes: 200000, alone: true },
];

/** A lattice of named nodes in a hundred groups, each group with a mesh and a material of its own. @type {(count: number) => Buffer} */
function nodesFile(count) {
    const glb = new GlbWriter();
    const side = Math.ceil(Math.cbrt(count));
    const nodes = Array.from({ length: 100 }, (_, group) => {
        const corners = Float32Array.of(1, 1, 1, 1, -1, -1, -1, 1, -1, -1, -1, 1);
        const scaled = (/** @type {number} */ size) =>
            glb.addAccessor(
                "VEC3",
                corners.map((value) => value * size),
            );
        const baseColorFactor = [((group % 5) + 1) / 5, (group % 7) / 7, (group % 11) / 11, 1];
        const primitive = {
            attributes: { POSITION: scaled(0.2 + group / 1000), NORMAL: scaled(3 ** -0.5) },
            indices: glb.addAccessor("SCALAR", Uint16Array.of(0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2)),
            material: glb.add("materials", { pbrMetallicRoughness: { baseColorFactor, metallicFactor: 0 } }),
        };
        const mesh = glb.add("meshes", { primitives: [primitive] });
        const children = Array.from({ length: count / 100 - 1 }, (_, k) => {
            const i = k * 100 + group;
            const translation = [i % side, Math.floor(i / side) % side, Math.floor(i / side / side)];
            return glb.add("nodes", { name: `part ${i}`, mesh, translation });
        });
        return glb.add("nodes", { children });
    });
    glb.add("scenes", { nodes });
    return glb.toBuffer();
}

await buildPeerPage("any-model");
for (const [from, to] of [
    ["draco_decoder_gltf_nodejs.js", "draco_decoder.js"],
    ["draco_decoder_gltf.wasm", "draco_decoder_gltf.wasm"],
]) {
    copyFileSync(join(ROOT, "node_modules/draco3dgltf", from), join(FOLDERS["/lite/"], to));
}
mkdirSync(FOLDERS["/made/"], { recursive: true });
const [browser, server] = await Promise.all([launchChromium(ADAPTER), serveFolders(FOLDERS)]);
let adapter = "";

/** @type {(path: string) => Promise<number>} */
async function measure(path) {
    const { page, firstFrameMs } = await visit(browser, server.url + path);
    const picture = await readPicture(page);
    await page.close();
    if (rmse(picture, blank(picture)) < 4) throw new Error(`${path} is as good as empty`);
    adapter = picture.adapter;
    return firstFrameMs;
}

/** @type {string[][]} */
const rows = [];
try {
    for (const { name, file, nodes, alone } of MODELS.filter((it) => new RegExp(process.argv[2] ?? "").test(it.name))) {
        const folder = nodes ? "/made/" : "/public/";
        if (nodes) writeFileSync(join(FOLDERS[folder], file), nodesFile(nodes));
        if (!existsSync(join(FOLDERS[folder], file))) continue;
        const paths = ["/kish/", ...(alone ? [] : ["/lite/"])].map((page) => `${page}?${folder}${file}`);
        const times = paths.map(() => /** @type {number[]} */ ([]));
        for (let round = 0; round <= ROUNDS; round++) {
            for (const [i, path] of paths.entries()) times[i].push(await measure(path));
        }
        // The first round only fills the driver's shader cache.
        const [kish, lite] = times.map((all) => all.slice(1).sort((a, b) => a - b)[ROUNDS >> 1]);
        rows.push([name, kish.toFixed(0), ...(alone ? ["", ""] : [lite.toFixed(0), `${(lite / kish).toFixed(1)}x`])]);
    }
} finally {
    await browser.close();
    server.close();
}
printTable([["Model", "Kish first frame", "Lite first frame", "Ratio"], ...rows]);
console.log(`Milliseconds on ${adapter}: the median of ${ROUNDS} first visits.`);
