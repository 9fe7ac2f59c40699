// The browser's image decoder must give the stored values, as the native one does.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { encodePng, rmse } from "../../tools/png.mjs";
import { SITE } from "../../web/gallery.mjs";
import { drawFrames, openProbedPage, readPicture, waitUntilLoaded } from "../../web/harness/probed.mjs";
import { startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("lavapipe");

const SIDE = 16;
const colorAt = (x, y) => [x < 8 ? 200 : 40, y < 8 ? 180 : 60, 120];
const QUARTER_TURN = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex"); // as EXIF says it
const clean = encodePng(SIDE, SIDE, (x, y) => colorAt(x, y).map((value) => value / 255));

/** Opens the `textures` scene with `body` for its PNG. */
async function openWith(body, t) {
    const { page } = await openProbedPage(browser, { viewport: { width: 160, height: 90 } });
    t.after(() => page.close());
    await page.route("**/tile.png", (route) => route.fulfill({ body }));
    await page.goto(`${url}/textures/`);
    await waitUntilLoaded(page);
    return page;
}

async function draw(body, t) {
    const page = await openWith(body, t);
    assert.equal(await page.getByRole("alert").count(), 0);
    await drawFrames(page, 2);
    return readPicture(page);
}

function chunk(name, data) {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), Buffer.from(data), Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
}

/** With 16 bits a channel, Adam7's passes, a gamma and an orientation. */
function encodeOddPng() {
    const rows = [];
    for (const [left, top, across, down] of ["0088", "4088", "0448", "2044", "0224", "1022", "0112"].map((pass) =>
        [...pass].map(Number),
    )) {
        for (let y = top; y < SIDE; y += down) {
            rows.push(0);
            for (let x = left; x < SIDE; x += across) rows.push(...colorAt(x, y).flatMap((value) => [value, value]));
        }
    }
    return Buffer.concat([
        clean.subarray(0, 8),
        chunk("IHDR", [0, 0, 0, SIDE, 0, 0, 0, SIDE, 16, 2, 0, 0, 1]),
        chunk("gAMA", [0, 2, 0, 0]),
        chunk("eXIf", QUARTER_TURN),
        chunk("IDAT", deflateSync(Buffer.from(rows))),
        chunk("IEND", []),
    ]);
}

/** With an orientation. */
async function encodeJpeg() {
    const page = await browser.newPage();
    const bytes = await page.evaluate(`(async () => {
        const canvas = new OffscreenCanvas(${SIDE}, ${SIDE});
        canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([new Uint8Array([${[...clean]}])])), 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 1 })).arrayBuffer())];
    })()`);
    await page.close();
    return Buffer.from([
        ...bytes.slice(0, 2),
        ...Buffer.from("\xFF\xE1\0\x22Exif\0\0", "latin1"),
        ...QUARTER_TURN,
        ...bytes.slice(2),
    ]);
}

test("a JPEG and a deep, interlaced PNG look like a plain PNG, whatever their metadata", async (t) => {
    const expected = await draw(clean, t);
    assert.ok(rmse(await draw(readFileSync(join(SITE, "assets/tile.png")), t), expected) > 4, "the image must show");
    for (const [name, body] of Object.entries({ JPEG: await encodeJpeg(), PNG: encodeOddPng() })) {
        const error = rmse(await draw(body, t), expected);
        assert.ok(error < 1, `the ${name} has an RMSE of ${error}`);
    }
});

test("an image that is cut short is an error that names it", async (t) => {
    for (const body of [clean.subarray(0, -30), (await encodeJpeg()).subarray(0, -12)]) {
        const page = await openWith(body, t);
        assert.match(await page.getByRole("alert").textContent(), /tile.png: .*\(an image could not be decoded\)$/);
    }
});
