// programs/bad_shader.c: a browser's compiler answers late, and its errors must cost no frame.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const { browser, url } = await startBrowser("lavapipe");
const { page, problems } = await openPage(browser);
const lines = gatherLines(page);
await page.goto(`${url}/tests/bad_shader/`);
await eventually(() => assert.ok(lines.includes("end") || problems.length));

test("an error names the user's line", () => {
    const errors = lines.filter((line) => line.startsWith("KISH_ERROR")).sort();
    assert.equal(errors.length, 2, errors.join("\n"));
    assert.match(errors[0], /^KISH_ERROR_SHADER bad:3: .*'missing'/);
    assert.equal(errors[1], "KISH_ERROR_SHADER plugin:2: this must be fn finish(vec4f) -> vec4f");
});

test("the scene keeps drawing, without what failed", () => {
    assert.deepEqual(problems, []);
    assert.ok(lines.includes("loop: KISH_OK"));
    const shown = lines.filter((line) => line.includes(" shows "));
    assert.deepEqual(shown, ["good shows 0 255 0", "bad shows 0 0 255", "plugin shows 255 0 0"]);
});
