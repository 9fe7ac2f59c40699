// The bundler of a page's script.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../web/bundle/modules.mjs";
import { bundleScript } from "../../web/bundle/script.mjs";

test("a checkout that is reached through a symbolic link gives the same script", async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "kish-bundle-"));
    context.after(() => rmSync(folder, { recursive: true }));
    symlinkSync(ROOT, join(folder, "link"));
    async function bundleFrom(root) {
        const [entry, binding] = ["src/platform/web/page.js", "build/wasm-text/generated/webgpu.js"].map((path) =>
            join(root, path),
        );
        const imports = [{ module: "a", short: "b", name: "wgpuDeviceGetQueue" }];
        await bundleScript({ entry, binding, imports, folder });
        return readFileSync(join(folder, "main.js"), "utf8");
    }
    assert.equal(await bundleFrom(join(folder, "link")), await bundleFrom(ROOT));
});
