// The fuzzers' first inputs, from what the tests load, and their dictionaries, from the readers' own strings.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ name: string, content: Buffer, references: Map<string, Buffer> }} Seed */

const TESTS = `gltf gltf_animation gltf_compression gltf_extensions babylon behavior flow_editor environments
    texture_files splat_files node_material node_material_blocks node_material_files flow_pointers
    plain_png navigation shader_material user_wgsl`;
const SEPARATOR = "\0--file "; // as in bundle.c

/** Those that no test loads through the engine. @type {Record<string, string[]>} */
const WRITTEN = {
    "batch-list": [
        'a.glb\r\nfolder/b.ply\n\n{"model":"a.gltf"}\n',
        '{"model":"a.glb","output":"x/a.jpg","size":"64x48","background":"#102030","env":"a.hdr","depth":"d.png"}\n',
        '{"model":"a.glb","output":"a-0001.png"}\n{"model":"b.glb","output":"a.png","turntable":4,"ids":"i.png"}\n',
        '{"model":"a.glb","output":"a.gif","eye":[1,2,3],"target":[0,0,0],"fov":40,"animation":"walk","fps":12}\n',
    ],
    journal: ["2 1 1 5f\t/a.bin\t/b.png\n2 1 3 0\n2 2 1 0\n1 0 1 0\n"],
};

/** What each target's seeds look like, and the sources that read them. @type {Record<string, [RegExp, string]>} */
export const TARGETS = {
    env: [/^\x86/, "src/load/env/*.c"],
    hdr: [/^#\?/, "src/load/env/{hdr,rgbe}.c"],
    dds: [/^DDS /, "src/load/texture/dds.c"],
    ktx: [/^\xABKTX/, "src/load/texture/ktx*.c"],
    basis: [/^sB/, "src/load/texture/basis.c"],
    png: [/^\x89PNG/, "src/platform/native/plain_png.c"],
    "nav-mesh": [/^KISHNAV/, "src/navigation/stored.c"],
    splats: [/^(ply|PK|NGSP|.\x8B)|"means"|\.splat$/, "src/load/{ply*,splat/*}.c"],
    "flow-graph": [/KHR_interactivity|"allBlocks"/, "src/{flow,load/flow,load/gltf/interactivity}/*.c"],
    gltf: [/^glTF|"asset"/, "src/load/gltf/{.,extensions,materials,pointer}/*.c"],
    babylon: [/\.babylon$/, "src/load/babylon/*.c"],
    "node-material": [/"customType"/, "src/load/nme/*.c"],
    wgsl: [/\.wgsl$/, "src/shader/user/*.c"],
    "batch-list": [/^$/, "cli/{table,values,parse,outputs}.c"],
    journal: [/^$/, "cli/journal.c"],
};

/** Reads what tests/support/seeds.c writes. @param {Buffer} log @returns {Seed[]} */
function readRecords(log) {
    /** @type {Seed[]} */
    const seeds = [];
    let referrer;
    for (let at = 0; at < log.length;) {
        const start = log.indexOf("\n", at) + 1;
        const [kind, size, ...name] = log.toString("utf8", at, start - 1).split(" ");
        at = start + Number(size);
        const seed = { name: name.join(" "), content: log.subarray(start, at), references: new Map() };
        if (kind === "reference") referrer?.references.set(seed.name, seed.content);
        else if (kind === "file" || seed.content.includes('{"')) referrer = seed;
        seeds.push(seed);
    }
    return seeds;
}

/** The same model as JSON and a buffer, which is the form that the mutator knows. @param {Seed} seed @returns {Seed} */
function unpackGlb(seed) {
    try {
        const end = 20 + seed.content.readUInt32LE(12);
        const json = JSON.parse(seed.content.toString("utf8", 20, end));
        json.buffers[0].uri = "a.bin";
        const references = new Map([["a.bin", seed.content.subarray(end + 8)]]);
        return { name: seed.name, content: Buffer.from(JSON.stringify(json)), references };
    } catch {
        return seed; // a test broke it on purpose
    }
}

/** @param {string} sources */
function makeDictionary(sources) {
    const text = globSync(sources)
        .sort()
        .map((path) => readFileSync(path, "utf8").replace(/^#include.*/gm, ""));
    const literals = text.join("").match(/"([^"\\\n]|\\.)*"/g) ?? [];
    const words = literals.flatMap((literal) => literal.slice(1, -1).split("\\0"));
    return [...new Set(["0", ...words.filter((word) => /^[\w/{}#?.:=+-]{1,60}$/.test(word))])]
        .map((word) => `"${word}"\n`)
        .join("");
}

/**
 * Fills `folder` with NAME/ and NAME.dict for each target.
 * @param {string} folder
 * @param {string} tests the folder of the test programs
 */
export function writeSeeds(folder, tests) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const log = join(folder, "loaded");
    for (const test of TESTS.split(/\s+/)) {
        const run = spawnSync(join(tests, `test_${test}`), { env: { ...process.env, KISH_SEED_LOG: log } });
        if (run.error) throw run.error;
    }
    const seeds = readRecords(readFileSync(log));
    rmSync(log);
    for (const name of globSync(["examples/assets/*.{json,glb,env,babylon}", "examples/assets/splats/*.*"])) {
        seeds.push({ name, content: readFileSync(name), references: new Map() });
    }
    seeds.push(...seeds.filter((seed) => seed.content.toString("latin1", 0, 4) === "glTF").map(unpackGlb));

    /** @param {string} target @param {Buffer} input */
    const write = (target, input) =>
        writeFileSync(join(folder, target, createHash("sha1").update(input).digest("hex")), input);
    for (const [target, [, sources]] of Object.entries(TARGETS)) {
        mkdirSync(join(folder, target));
        writeFileSync(join(folder, `${target}.dict`), makeDictionary(sources));
        for (const text of WRITTEN[target] ?? []) write(target, Buffer.from(text));
    }
    for (const { name, content, references } of seeds) {
        const text = `${content.toString("latin1")}\n${name}`;
        const target = Object.keys(TARGETS).find((key) => TARGETS[key][0].test(text));
        const others = [...references].flatMap(([uri, bytes]) => [Buffer.from(`${SEPARATOR}${uri}\n`), bytes]);
        if (target) write(target, Buffer.concat([content, ...others]));
    }
}
