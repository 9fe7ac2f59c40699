// The defaults that the headers' comments state as plain numbers, true or false, beside those that the library gives.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { declarationsOf, readHeaders } from "../../tools/api/headers.mjs";
import { LINKING, compile, run } from "./programs.mjs";

const VALUE = String.raw`(?:-?\d+(?:,\d{3})*(?:\.\d+)?|true|false)`;
const FIELDS = new RegExp(
    String.raw`^ +(?:float|double|bool|u?int\d+_t) ([\w, ]+); +//.*[Dd]efault (${VALUE}(?: and ${VALUE})?)(?=$|[;:]|[.,] (?!or))`,
    "gm",
);

function statedDefaults() {
    const declarations = declarationsOf(readHeaders());
    return declarations.flatMap(({ names: [name], code }) => {
        const maker = declarations.find((each) => each.code.startsWith(`KISH_API ${name} kish_default_`))?.names[0];
        return [...(maker ? code.matchAll(FIELDS) : [])].flatMap(([, fields, words]) => {
            const values = words.replaceAll(",", "").split(" and ");
            return fields.split(", ").map((field, at) => [`${maker}().${field}`, values[at] ?? values[0]]);
        });
    });
}

test("each is what its comment says", (context) => {
    const folder = mkdtempSync(join(tmpdir(), "kish-defaults-"));
    context.after(() => rmSync(folder, { recursive: true }));
    const stated = statedDefaults();
    assert.ok(stated.length > 200);
    const checks = stated.map(
        ([field, value]) => `if ((float)${field} != (float)${value}) puts("${field} is not ${value}");`,
    );
    const source = `#include "given.h"\n#include <kish/webgpu.h>\nint main(void) {\n${checks.join("\n")}\n}`;
    compile(source, "-o", join(folder, "defaults"), ...LINKING);
    assert.equal(run(join(folder, "defaults")), "");
});
