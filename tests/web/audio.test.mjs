// programs/audio.c. Chromium's fake microphone plays the same tone as the files hold.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { encodeWav } from "../../tools/wav.mjs";
import { ROOT } from "../../web/gallery.mjs";
import { openPage } from "../../web/harness/chromium.mjs";
import { eventually, gatherLines, startBrowser } from "./support.mjs";

const tone = (extension) => join(ROOT, `build/web-tests/audio/tone.${extension}`);
const sine = (hertz, time) => Math.sin(2 * Math.PI * hertz * time);
writeFileSync(
    tone("wav"),
    encodeWav({ seconds: 0.5, rate: 44100, channels: 2 }, (time, right) =>
        right ? sine(1000, time) / 2 : sine(440, time),
    ),
);
for (const extension of ["flac", "ogg", "mp3"]) execFileSync("sndfile-convert", [tone("wav"), tone(extension)]);

const { browser, url } = await startBrowser("swiftshader", {}, [
    "--autoplay-policy=document-user-activation-required",
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-audio-capture=${tone("wav")}`,
]);
const { page, problems } = await openPage(browser, { viewport: { width: 200, height: 160 } });
const lines = gatherLines(page);
await page.goto(`${url}/tests/audio/`);

test("rendered audio has the known answers", async () => {
    await eventually(() => assert.ok(lines.includes("rendered"), problems.join("\n")));
    assert.equal(lines[0], "rendered", lines.join("\n"));
});

test("sound waits behind the prompt, and then a stream and the microphone play", async () => {
    await eventually(() => assert.equal(lines[1], "locked, and a passing sound was dropped"));
    await page.click(".kish-unmute");
    await eventually(() =>
        assert.deepEqual(lines.slice(2).sort(), ["the microphone is heard", "the stream ended", "the stream is heard"]),
    );
    assert.equal(await page.locator(".kish-unmute").count(), 0);
    assert.doesNotMatch(problems.join(), /AudioContext/);
});
