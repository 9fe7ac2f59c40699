// Holds each scene's browser build to its reference picture. This also proves each shader on Tint.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { blank, encodePicture, readPng, rmse } from "../../tools/png.mjs";
import { chosenScenes, ROOT } from "../../web/gallery.mjs";
import { drawFrames, openProbedPage, readPicture, waitUntilLoaded } from "../../web/harness/probed.mjs";
import { startBrowser } from "./support.mjs";

const PICTURES = join(ROOT, "build/web-pictures");
mkdirSync(PICTURES, { recursive: true });
const { browser, url } = await startBrowser("lavapipe");

describe("the gallery", { concurrency: 2 }, () => {
    for (const { name, lacksAssets } of chosenScenes()) {
        test(name, { skip: lacksAssets && "the public assets are not there" }, async (t) => {
            const reference = readPng(join(ROOT, `tests/references/${name}.png`));
            const { width, height } = reference;
            const { page, problems } = await openProbedPage(browser, { viewport: { width, height } });
            t.after(() => page.close());
            await page.goto(`${url}/${name}/`);
            await waitUntilLoaded(page);
            assert.deepEqual(problems, []);

            await drawFrames(page, 3);
            const picture = await readPicture(page);
            writeFileSync(join(PICTURES, `${name}.png`), encodePicture(picture));
            const error = rmse(picture, reference);
            t.diagnostic(`RMSE ${error.toFixed(3)}`);
            assert.deepEqual(problems, []);
            assert.match(picture.adapter, /llvmpipe/);
            assert.ok(error < 1, `build/web-pictures/${name}.png has an RMSE of ${error}`);
            assert.ok(rmse(reference, blank(reference)) > 4, "an empty frame must not pass");
        });
    }
});
