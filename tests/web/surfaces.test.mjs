// Several canvases on one engine, and a device that is really destroyed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { rmse } from "../../tools/png.mjs";
import { drawFrames, openProbedPage, readPicture, waitUntilLoaded } from "../../web/harness/probed.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("lavapipe");

test("one scene is drawn to a second canvas, and both tasks are timed", async () => {
    const { page, problems } = await openProbedPage(browser);
    const lines = gatherLines(page);
    await page.addInitScript(() =>
        addEventListener("DOMContentLoaded", () =>
            document.body.insertAdjacentHTML("beforeend", "<canvas id=second style='width:40px;height:30px'></canvas>"),
        ),
    );
    await page.goto(`${url}/tests/canvases/`);
    await waitUntilLoaded(page);
    await eventually(async () => {
        await drawFrames(page, 1);
        assert.deepEqual(lines, ["scene", "second"]);
    });
    const { width, height, data } = await readPicture(page);
    assert.deepEqual([width, height, ...data.subarray(0, 3)], [40, 30, 255, 0, 0]);
    assert.equal(data[(15 * 40 + 20) * 4], 0, "the box is in the middle");
    assert.deepEqual(problems, []);
    await page.close();
});

test("the picture comes back on a new device, again and again", async () => {
    const { page, problems } = await openProbedPage(browser, { viewport: { width: 160, height: 90 } });
    await page.addInitScript(() => {
        const { requestDevice } = GPUAdapter.prototype;
        globalThis.devices = [];
        GPUAdapter.prototype.requestDevice = async function (descriptor) {
            globalThis.devices.push(await requestDevice.call(this, descriptor));
            return globalThis.devices.at(-1);
        };
    });
    await page.goto(`${url}/device-loss/`);
    await waitUntilLoaded(page);
    await drawFrames(page, 4);
    const before = await readPicture(page);
    for (let count = 2; count <= 4; count++) {
        // The first is lost behind the engine's back, and the others by a click.
        await (count === 2 ? page.evaluate("devices[0].destroy()") : page.mouse.click(5, 5));
        await eventually(async () => {
            await drawFrames(page, 1);
            assert.equal(await page.evaluate("devices.length"), count);
        });
        await drawFrames(page, 1);
        assert.equal(rmse(await readPicture(page), before), 0);
    }
    assert.deepEqual(problems, []);
});
