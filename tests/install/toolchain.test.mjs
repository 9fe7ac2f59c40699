// The scripts that set up .toolchain/.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as it from "./support.mjs";

for (const script of ["install-transcoder", "install-manifold"]) {
    test(`${script} stops with npm's own reason when it cannot fetch`, () => {
        const env = { ...process.env, npm_config_offline: "true", npm_config_cache: join(it.work, "empty cache") };
        const { status, output } = it.attempt(join(it.ROOT, "tools", script), [it.work], { env });
        assert.notEqual(status, 0);
        assert.match(output, /ENOTCACHED/);
        assert.doesNotMatch(output, /^tar/m);
    });
}
