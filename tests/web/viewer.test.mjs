// The kish-viewer package as a web developer meets it: installed from its tarball, type-checked and built with Vite.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "vite";
import { rmse } from "../../tools/png.mjs";
import { ROOT } from "../../web/gallery.mjs";
import { openPage } from "../../web/harness/chromium.mjs";
import { drawFrames, openProbedPage, readPicture } from "../../web/harness/probed.mjs";
import { countCovered, eventually, startBrowser } from "./support.mjs";

const app = mkdtempSync(join(tmpdir(), "kish-app-"));
after(() => rmSync(app, { recursive: true }));
const FILES = {
    "package.json": '{"type": "module"}',
    "index.html":
        '<link rel="icon" href="data:,"><body style="width: 160px"><script type="module" src="./main.ts"></script>',
    "main.ts": `import "kish-viewer";
        const viewer = document.createElement("kish-viewer");
        const events: string[] = [];
        viewer.addEventListener("progress", (event) => events.push("progress " + event.loaded / event.total));
        viewer.addEventListener("load", () => events.push("load"));
        viewer.addEventListener("error", (event) => events.push(event.error.code + " " + event.message));
        // @ts-expect-error
        () => (viewer.animations = []);
        Object.assign(globalThis, { viewer: document.body.appendChild(viewer), events });`,
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(app, name), text);
const [tarball] = globSync(join(ROOT, "build/kish-viewer-*.tgz"));
execFileSync("npm", ["install", "--offline", "--no-audit", "--loglevel=error", tarball], { cwd: app });
await build({ root: app, base: "./", logLevel: "error" });

const { browser, url } = await startBrowser("lavapipe", { "/app/": join(app, "dist") });

async function openViewer(t, properties) {
    const { page, problems } = await openProbedPage(browser);
    t.after(() => page.close());
    await page.goto(`${url}/app/`);
    /** Sets properties, and waits for an event that matches, if one is named. Gives the events since. */
    const set = async (values, pattern) => {
        await page.evaluate(`events.length = 0; void Object.assign(viewer, ${JSON.stringify(values)})`);
        if (pattern) await eventually(async () => assert.match((await page.evaluate("events")).join("\n"), pattern));
        return page.evaluate("events");
    };
    const draw = async (frames = 1) => {
        await eventually(async () => assert.ok(await page.evaluate("probe.isWaiting()")));
        await drawFrames(page, frames);
        return readPicture(page);
    };
    return { page, problems, set, draw, events: await set(properties, /^load|^KISH/m) };
}

test("its types serve a strict program", () => {
    const flags = ["--noEmit", "--strict", "--target", "es2023", "--module", "preserve", "main.ts"];
    assert.equal(execFileSync(join(ROOT, "node_modules/.bin/tsc"), flags, { cwd: app, encoding: "utf8" }), "");
});

test("shows a model, with progress, orbit controls, an environment and a background", async (t) => {
    const { page, problems, set, draw, events } = await openViewer(t, { src: "/assets/knot.glb" });
    assert.ok(events.length > 2);
    assert.deepEqual(events.slice(-2), ["progress 1", "load"]);
    const first = await draw();
    assert.deepEqual([first.width, first.height], [160, 90]);
    assert.ok(countCovered(first) > 1000);

    await set({ environment: "/assets/sky.env" });
    const outdoors = await eventually(async () => {
        const picture = await draw();
        assert.ok(countCovered(picture) > 1000 && rmse(picture, first) > 3);
        return picture;
    });
    await page.mouse.move(30, 50);
    await page.mouse.down();
    await page.mouse.move(150, 50);
    assert.ok(rmse(await draw(10), outdoors) > 10);
    await set({ background: "rebeccapurple" });
    assert.deepEqual([...(await draw()).data.subarray(0, 3)], [102, 51, 153]);
    assert.deepEqual(problems, []);
});

test("plays, pauses and chooses animations", async (t) => {
    const { page, problems, set, draw } = await openViewer(t, { src: "/assets/character.glb" });
    const moves = async () => rmse(await draw(), await draw(12)) > 0;
    const names = await page.evaluate("viewer.animations");
    assert.ok(names.length > 1);
    assert.ok(await moves());
    await set({ paused: true });
    assert.ok(!(await moves()));
    await set({ animation: names[1], paused: false });
    assert.ok(await moves());
    await set({ animation: "none" });
    assert.ok(!(await moves()));
    await set({ animation: "<i>jig</i>" }, new RegExp(`INVALID_ARGUMENT .*no animation "<i>jig</i>".*"${names[0]}"`));
    assert.match(await page.getByRole("alert").textContent(), /<i>jig<\/i>/);
    assert.deepEqual(problems, []);
});

test("runs a model's behaviour, with clicks", async (t) => {
    const { page, problems, draw } = await openViewer(t, { src: "/assets/carousel.glb" });
    const laidOut = await draw(2);
    assert.equal(rmse(await draw(5), laidOut), 0);
    const { x, y, width, height } = await page.locator("kish-viewer").boundingBox();
    for (let i = 1; i < 8; i++) await page.mouse.click(x + (width * i) / 8, y + height / 2);
    assert.ok(rmse(await draw(30), laidOut) > 3);
    assert.deepEqual(problems, []);
});

test("reports a missing or bad file in full, and recovers", async (t) => {
    const { page, set, draw, events } = await openViewer(t, { src: "/missing.glb" });
    assert.deepEqual(events, ["KISH_ERROR_NOT_FOUND /missing.glb: HTTP 404"]);
    assert.equal(await page.getByRole("alert").textContent(), "/missing.glb: HTTP 404");
    await set({ src: 'data:,{"asset": {"version": 2}}' }, /MALFORMED .*\/asset\/version: it must be a string/);
    await set({ src: "/assets/knot.glb" }, /^load/m);
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.ok(countCovered(await draw()) > 1000);
});

test("may be changed, moved, removed and added at any time", async (t) => {
    const { page, problems, draw } = await openViewer(t, { src: "/assets/knot.glb" });
    const first = await draw();
    const kept = await page.evaluate("document.body.append(viewer), new Promise(setTimeout).then(() => viewer.loaded)");
    assert.equal(kept, true);

    await page.evaluate(`viewer.addEventListener("progress", () => viewer.remove(), { once: true });
        viewer.src = "/assets/sky.env";
        viewer.src = "/assets/knot.glb?again";`);
    await eventually(async () => assert.equal(await page.evaluate("viewer.isConnected || viewer.loaded"), false));
    await page.evaluate("events.length = 0; void document.body.append(viewer, viewer.cloneNode())");
    await page.waitForFunction(
        () => [...document.querySelectorAll("kish-viewer")].every(({ loaded }) => loaded),
        null,
        { polling: 20 },
    );
    assert.equal(rmse(await draw(), first), 0);
    assert.doesNotMatch((await page.evaluate("events")).join(), /KISH/);
    assert.deepEqual(problems, []);
});

test("keeps each failure on show until its own attribute is set again", async (t) => {
    const src = `/missing.glb?signature=${"x".repeat(2000)}`;
    const { page, set, draw, events } = await openViewer(t, { src });
    assert.match(events[0], /x: HTTP 404$/);
    await set({ animation: "none", environment: "/missing.env" }, /missing.env: HTTP 404/);
    assert.match(await page.getByRole("alert").textContent(), /missing.glb.*missing.env/);
    await set({ src }, /missing.glb/);
    await set({ src: "/assets/knot.glb" }, /^load/m);
    assert.equal(await page.getByRole("alert").textContent(), "/missing.env: HTTP 404");
    assert.ok(countCovered(await draw()) > 1000, "the studio stands in");
});

test("fetches decoders on demand, and reads an .hdr", async (t) => {
    const { page, problems, draw, events } = await openViewer(t, {
        src: "/assets/shells.glb",
        environment: "/assets/dusk.hdr",
    });
    assert.equal(events.at(-1), "load");
    await eventually(async () => assert.ok(countCovered(await draw()) > 100));
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.deepEqual(problems, []);
});

test("gives no load event for a model that was replaced, nor after the device is lost", async (t) => {
    const { page, set } = await openViewer(t, { src: "/assets/knot.glb" });
    await page.evaluate(
        `viewer.addEventListener("progress", ({ loaded }) => loaded === 100 && (viewer.src = "/missing.glb"))`,
    );
    assert.ok(!(await set({ src: "/assets/knot.glb?again" }, /NOT_FOUND/)).includes("load"));

    await page.evaluate(() => {
        const { createBuffer } = GPUDevice.prototype;
        GPUDevice.prototype.createBuffer = function (descriptor) {
            setTimeout(() => this.destroy());
            return createBuffer.call(this, descriptor);
        };
    });
    await eventually(async () => {
        await page.evaluate("probe.step()");
        assert.match((await page.evaluate("events")).join(), /The GPU was lost/);
    });
    const later = `new Promise((resolve) => document.body.appendChild(viewer.cloneNode()).addEventListener("error", (event) => resolve(event.error.code)))`;
    assert.equal(await page.evaluate(later), "KISH_ERROR_DEVICE_LOST");
});

test("can be imported on a server", () => {
    const script = 'console.log(typeof (await import("kish-viewer")).KishViewerElement)';
    assert.equal(
        execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: app, encoding: "utf8" }),
        "function\n",
    );
});

test("says so where there is no WebGPU", async () => {
    const { page } = await openPage(browser);
    await page.addInitScript(() => delete Navigator.prototype.gpu);
    await page.goto(`${url}/app/`);
    assert.match(await page.getByRole("alert").textContent(), /needs WebGPU/);
    assert.match((await page.evaluate("events"))[0], /^KISH_ERROR_NO_ADAPTER/);
});
