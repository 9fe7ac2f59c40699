// What a visitor is told when a gallery page cannot do its work.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, SITE } from "../../web/gallery.mjs";
import { openPage } from "../../web/harness/chromium.mjs";
import { drawFrames, openProbedPage, waitUntilLoaded } from "../../web/harness/probed.mjs";
import { eventually, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("lavapipe");

async function assertNotice(scene, prepare, expected) {
    const { page } = await openProbedPage(browser);
    await prepare(page);
    await page.goto(`${url}/${scene}/`);
    const notice = page.getByRole("alert");
    await eventually(async () => assert.match(await notice.textContent(), expected));
    assert.ok(await notice.isVisible());
    assert.equal(await notice.locator("*").count(), 0);
    await page.close();
}

const serving = (pattern, response) => (page) => page.route(pattern, (route) => route.fulfill(response));
const withModel = (response) => serving("**/knot.glb", response);
const gltf = (parts) => ({ body: JSON.stringify({ asset: { version: "2.0" }, ...parts }) });

test("no WebGPU", () =>
    assertNotice("sphere", (page) => page.addInitScript(() => delete Navigator.prototype.gpu), /needs WebGPU/));

test("a missing file", () =>
    assertNotice("knot", withModel({ status: 404 }), /knot.glb: HTTP 404 \(the file was not found\)$/));

test("a file that is cut short", () => {
    const body = readFileSync(join(SITE, "assets/knot.glb")).subarray(0, 5000);
    return assertNotice("knot", withModel({ body }), /knot.glb \(the file is cut short\)$/);
});

test("an image that is not one", () => {
    const body = readFileSync(join(SITE, "assets/knot.glb"));
    body.fill(0, body.indexOf("\x89PNG", 0, "latin1"), body.indexOf("IHDR") + 4);
    return assertNotice("knot", withModel({ body }), /knot.glb: .*\(an image could not be decoded\)$/);
});

test("a file's own words stay text", () => {
    const model = gltf({
        buffers: [{ uri: "<b>bold</b>.bin", byteLength: 36 }],
        bufferViews: [{ buffer: 0, byteLength: 36 }],
        accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
        nodes: [{ mesh: 0 }],
        scenes: [{ nodes: [0] }],
    });
    return assertNotice("knot", withModel(model), /knot.glb: <b>bold<\/b>.bin: HTTP 404/);
});

test("a font that is not one", () =>
    assertNotice("text", serving("**/DejaVuSans.ttf", { body: "<!doctype html>" }), /DejaVuSans.ttf \(.*\)$/));

test("a font without its characters", () => {
    const body = readFileSync(join(ROOT, ".toolchain/native/fonts/DejaVuSans.ttf"));
    body.write("cmaq", body.indexOf("cmap"));
    return assertNotice("text", serving("**/DejaVuSans.ttf", { body }), /DejaVuSans.ttf \(.*\)$/);
});

test("a missing shaper", () =>
    assertNotice("text", serving("**/harfbuzz.wasm", { status: 404 }), /HarfBuzz: HTTP 404/));

test("a missing decoder", () =>
    assertNotice("compressed-meshes", serving("**/draco*.wasm", { status: 404 }), /the Draco decoder: HTTP 404/));

test("an archive that is cut short", () => {
    const body = readFileSync(join(SITE, "assets/splats/ring.sog")).subarray(0, 5000);
    return assertNotice("splat-files", serving("**/ring.sog", { body }), /ring.sog: the ZIP archive cannot be read/);
});

test("a lost device", async () => {
    const { page } = await openProbedPage(browser);
    await page.addInitScript(() => {
        const { createBuffer } = GPUDevice.prototype;
        GPUDevice.prototype.createBuffer = function (descriptor) {
            return createBuffer.call((globalThis.device = this), descriptor);
        };
    });
    await page.goto(`${url}/sphere/`);
    await waitUntilLoaded(page);
    await drawFrames(page, 1);
    await page.evaluate("device.destroy()");
    assert.match(await page.getByRole("alert").textContent(), /^The GPU was lost/);
});

test("the index links to each scene, with no broken picture", async () => {
    const { page, problems } = await openPage(browser);
    await page.goto(url);
    const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href));
    assert.ok(links.includes(`${url}/sphere/`));
    for (const link of links) assert.equal((await fetch(link)).status, 200, link);
    assert.deepEqual(problems, []);
});

test("missing code", () =>
    assertNotice(
        "sphere",
        (page) => page.route("**/main.wasm", (route) => route.fulfill({ status: 404 })),
        /sphere\/main.wasm: /,
    ));

test("the server completes a folder's address, and keeps to its own", async () => {
    assert.equal((await fetch(`${url}/sphere`)).url, `${url}/sphere/`);
    assert.equal((await fetch(`${url}/..%2f..%2fpackage.json`)).status, 404);
});
