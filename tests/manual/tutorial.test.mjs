// The tutorial's own commands, in a new home, give the picture that it shows.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import sharp from "sharp";
import { rmse } from "../../tools/png.mjs";
import { ROOT, pageAt } from "./pages.mjs";
import { run } from "./programs.mjs";

const home = mkdtempSync(join(tmpdir(), "kish-tutorial-"));
after(() => rmSync(home, { recursive: true }));

async function readPicture(path) {
    const { data, info } = await sharp(path).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { data, ...info };
}

// tests/test_tutorial.c runs the window, and tests/web/tutorial.test.mjs the page.
test("it installs, builds and draws", async () => {
    const [install, window, picture] = pageAt("docs/tutorial.md").blocks.filter(({ language }) => language === "sh");
    symlinkSync(ROOT, join(home, "kish"));
    const script = [
        install.code,
        "cp ../kish/examples/tutorial/* .",
        window.code.replace("./window", ""),
        picture.code,
    ];
    run("bash", ["-ec", script.join("\n")], {
        cwd: home,
        env: { HOME: home, PATH: process.env.PATH },
        timeout: 900_000,
    });
    const [drawn, shown] = [join(home, "walker/walk.png"), join(ROOT, "docs/pictures/walk.webp")];
    const difference = rmse(await readPicture(drawn), await readPicture(shown));
    assert.ok(difference < 2, `the page's picture, which is lossy, is ${difference} from what is drawn`);
});
