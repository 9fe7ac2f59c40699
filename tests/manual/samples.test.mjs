// The code samples in the pages, by the rules in CONTRIBUTING.md.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, pages, read } from "./pages.mjs";
import { LINKING, compile, run } from "./programs.mjs";

const work = mkdtempSync(join(tmpdir(), "kish-samples-"));
after(() => rmSync(work, { recursive: true }));

/** So that the compiler's messages name the page's lines. */
const placed = ({ path, line }, code) => `#line ${line} "${path}"\n${code}\n`;

/** One function, in which each fragment's scope lies within the last's. Includes and functions go before it. */
function joinFragments(fragments) {
    const [outside, inside] = [[], []];
    for (const fragment of fragments) {
        const body = fragment.code.replace(/^#include .*|^static .*\) \{\n[^]*?^\}/gm, (part, at) => {
            const line = fragment.line + fragment.code.slice(0, at).split("\n").length - 1;
            outside.push(placed({ ...fragment, line }, part));
            return part.replace(/.+/g, "");
        });
        inside.push(`{\n${placed(fragment, body)}`);
    }
    return `#include "given.h"\n${outside.join("")}int page(void) {${inside.join("")}${"}".repeat(inside.length)} return 0; }`;
}

/** With no arguments and no display it may fail, but it must not crash. */
function buildAndRun(block) {
    const program = join(work, "program");
    compile(placed(block, block.code), "-o", program, ...LINKING);
    run("sh", ["-c", '"$0"; [ $? -lt 126 ]', program], { cwd: work, env: {} });
}

const checkScript = (input) => run("node", ["--input-type=module", "--check"], { input });

const CHECKS = {
    c: (block) => /^int main\(/m.test(block.code) && buildAndRun(block),
    sh: ({ code }) => run("bash", ["-n"], { input: code }),
    js: ({ code }) => checkScript(code),
    html: ({ code }) =>
        [...code.matchAll(/<script.*?>([^]*?)<\/script>/g)].forEach(([, script]) => checkScript(script)),
    json: ({ code }) => JSON.parse(code),
    jsonl: ({ code }) =>
        code
            .trim()
            .split("\n")
            .forEach((line) => JSON.parse(line)),
    python({ code }) {
        const model = join(ROOT, "examples/assets/knot.glb");
        const input = `from turntable import Engine\n${code.replace("chair.glb", model).replace("libkish.so", join(ROOT, "build/libkish.so"))}`;
        const env = { PATH: process.env.PATH, PYTHONPATH: join(ROOT, "examples/embedding") };
        run("python3", ["-B", "-"], { input, env, cwd: work });
    },
    cmake({ code }) {
        writeFileSync(join(work, "sample.cmake"), `if(FALSE)\n${code}endif()\n`);
        run("cmake", ["-P", join(work, "sample.cmake")]);
    },
    text() {},
    "": () => {},
};

const unindent = (text) => text.replace(/^ +/gm, "");

test("a fragment's mistake is noticed, with its place", () => {
    const fragment = {
        path: "page.md",
        line: 7,
        code: "kish_render_frame(engine, 0);\nkish_set_camera(engine, camera, scene);",
    };
    assert.throws(() => compile(joinFragments([fragment]), "-fsyntax-only"), /page\.md:8:.*incompatible type/);
});

test("a whole program is linked and run", () => {
    const program = (body) => ({ path: "page.md", line: 1, code: `#include "given.h"\nint main(void) { ${body} }` });
    CHECKS.c(program("return kish_is_right_handed();"));
    assert.throws(() => CHECKS.c(program("abort();")));
});

for (const { path, blocks } of pages.filter(({ blocks }) => blocks.length)) {
    test(path, () => {
        for (const block of blocks) {
            const place = `${path}:${block.line}`;
            assert.ok(CHECKS[block.language], `${place}: nothing checks ${block.language}`);
            if (!block.source) CHECKS[block.language](block);
            else
                assert.ok(
                    unindent(read(block.source)).includes(unindent(block.code)),
                    `${place} is not in ${block.source}`,
                );
        }
        const fragments = blocks.filter(
            ({ language, source, code }) => language === "c" && !source && !/^int main\(/m.test(code),
        );
        if (fragments.length) compile(joinFragments(fragments), "-fsyntax-only");
    });
}
