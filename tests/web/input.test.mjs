// Real events on a real canvas: what programs/input.c hears, and what the orbit control makes of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rmse } from "../../tools/png.mjs";
import { openPage } from "../../web/harness/chromium.mjs";
import { countCovered, eventually, gatherLines, startBrowser, takeScreenshot } from "./support.mjs";

const { browser, url } = await startBrowser("swiftshader");
const viewport = { width: 200, height: 120 };

async function openEcho(t, options, prepare) {
    const { page, problems } = await openPage(browser, { viewport, ...options });
    t.after(() => page.close().then(() => assert.deepEqual(problems, [])));
    const lines = gatherLines(page);
    await prepare?.(page);
    await page.goto(`${url}/tests/input/`);
    await eventually(() => assert.ok(lines.length));
    const hears = (...expected) =>
        eventually(() =>
            assert.deepEqual(
                lines.filter((line) => expected.includes(line)),
                expected,
            ),
        );
    return { page, lines, hears };
}

test("the mouse and the keys", async (t) => {
    const { page, hears } = await openEcho(t);
    await page.mouse.move(20, 30);
    await page.mouse.down({ button: "right" });
    await page.mouse.move(50, 25);
    await page.mouse.up({ button: "right" });
    await page.mouse.wheel(0, 120);
    await hears("down 20 30 0 0 2 0", "move 50 25 30 -5 2 0", "up 50 25 0 0 0 0", "wheel 0 0 0 120 0 0");

    const usages = { KeyW: 26, Digit0: 39, Space: 44, F2: 59, F9: 66, PageDown: 78, ArrowUp: 82, ShiftRight: 229 };
    for (const key of Object.keys(usages)) await page.keyboard.press(key);
    await hears(...Object.values(usages).flatMap((key) => [`key-down 0 0 0 0 0 ${key}`, `key-up 0 0 0 0 0 ${key}`]));

    await page.keyboard.down("KeyA");
    await page.locator("canvas").blur();
    await hears("key-down 0 0 0 0 0 4", "key-up 0 0 0 0 0 4");
});

test("one finger drags, and two pan and pinch", async (t) => {
    const { page, hears } = await openEcho(t, { hasTouch: true });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 60, id })) });
    await touch("touchStart", 20);
    await touch("touchMove", 60);
    await touch("touchStart", 60, 100);
    await touch("touchMove", 60, 160);
    await hears("move 60 60 40 0 1 0", "move 110 60 30 0 2 0", "pinch 0 0 2.5 0 0 0");
});

test("the surface follows the window at the screen's density", async (t) => {
    const { page, hears } = await openEcho(t, { deviceScaleFactor: 2 });
    await page.setViewportSize({ width: 150, height: 90 });
    await hears("size 400 240", "size 300 180");
});

test("a canvas with no style keeps its size on a dense screen", async (t) => {
    const body =
        '<link rel="icon" href="data:,"><canvas width="80" height="50"></canvas><script type="module" src="main.js"></script>';
    const bare = (page) => page.route("**/input/", (route) => route.fulfill({ contentType: "text/html", body }));
    const { page, lines } = await openEcho(t, { deviceScaleFactor: 2 }, bare);
    for (let i = 0; i < 5; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual(lines, ["size 160 100"]);
});

test("stopping destroys the engine, which lets go of the canvas", async (t) => {
    const { page, hears } = await openEcho(t);
    await page.locator("canvas").press("Escape");
    await hears("key-down 0 0 0 0 0 41");
    await page.waitForFunction(() => document.querySelector("canvas").getContext("webgpu").getConfiguration() === null);
});

test("a scene on the screen is dragged, zoomed and resized", async (t) => {
    const { page, problems } = await openPage(browser, { viewport });
    t.after(() => page.close());
    await page.goto(`${url}/sphere/`);
    const coverage = async () => countCovered(await takeScreenshot(page));
    // From 2 units, a sphere of radius 0.5 spans tan(asin(0.25)) / tan(0.4) of the height.
    const disc = (height) => Math.PI * ((0.6107 * height) / 2) ** 2;
    const isDisc = (height) =>
        eventually(async () => assert.ok(Math.abs((await coverage()) / disc(height) - 1) < 0.06));
    await isDisc(120);
    await page.setViewportSize({ width: 160, height: 200 });
    await isDisc(200);

    const before = await takeScreenshot(page);
    await page.mouse.move(80, 180);
    await page.mouse.down();
    await page.mouse.move(80, 20, { steps: 4 });
    await page.mouse.up();
    await eventually(async () =>
        assert.ok(rmse(await takeScreenshot(page), before) > 20, "it shows its dark underside"),
    );
    await isDisc(200);

    await page.mouse.wheel(0, 400);
    await eventually(async () => assert.ok((await coverage()) < disc(200) / 2));
    assert.deepEqual(problems, []);
});
