// A page downloads no more than it did, and nothing that it does not use.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { allScenes, SITE } from "../../web/gallery.mjs";
import { readCeilings, sizeOfScene } from "../../web/size/measure.mjs";

const codeOf = (name) => ["main.js", "main.wasm"].map((file) => readFileSync(join(SITE, name, file), "latin1")).join();

test("each scene is under its ceiling", () => {
    const ceilings = readCeilings();
    const over = allScenes()
        .map(({ name }) => ({ name, gzipped: sizeOfScene(name).gzipped, ceiling: ceilings[name] }))
        .filter(({ gzipped, ceiling }) => !(gzipped <= ceiling));
    assert.deepEqual(over, [], "`make size` shows where the bytes are, and `make ceilings ONLY=name` accepts them");
});

test("no ceiling is over 1.5 times Babylon Lite's size", () => {
    const { sphere, boombox } = readCeilings();
    assert.ok(sphere <= 21_600 * 1.5 && boombox <= 34_000 * 1.5);
});

test("a sphere holds no loader, texture or PBR code", () => {
    const [sphere, boombox] = ["sphere", "boombox"].map(codeOf);
    for (const sign of [
        "baseColorTexture",
        "texture_cube",
        "textureSample",
        "createSampler",
        "createImageBitmap",
        "JSON.parse",
    ]) {
        assert.ok(boombox.includes(sign) && !sphere.includes(sign), sign);
    }
});

test("the gallery needs no Promise Integration, and holds no error text", () => {
    for (const { name } of allScenes())
        assert.doesNotMatch(codeOf(name), /Suspending|handle is stale|was not found/, name);
    assert.match(codeOf("kish-viewer"), /handle is stale/);
});
