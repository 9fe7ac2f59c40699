// The public headers are the reference, so each declaration needs its words.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { declarationsOf, parseHeader, readHeaders, withoutComments } from "../../tools/api/headers.mjs";
import { writePage } from "../../tools/api/page.mjs";
import { ROOT } from "./pages.mjs";
import { run } from "./programs.mjs";

const headers = readHeaders();

/** By the rule in CONTRIBUTING.md. */
function findUndocumented(headers) {
    const passages = headers.flatMap(({ file, passages }) => passages.map((passage) => ({ file, ...passage })));
    const introduced = new Set(
        declarationsOf([{ passages: passages.filter(({ comment }) => comment) }]).map(({ names }) => names[0]),
    );
    const leansOnItsDef = ({ kind, names, code }) =>
        kind === "function" &&
        (names[0].startsWith("kish_default_") || introduced.has(code.match(/kish_\w+_def\b/)?.[0]));
    return passages
        .filter(({ comment }) => !comment)
        .flatMap(({ file, declarations }) =>
            declarations
                .filter((each) => !each.code.includes("//") && !leansOnItsDef(each))
                .map(({ line, names }) => `${file}:${line}: ${names[0]}`),
        );
}

test("a declaration without a comment is noticed", () => {
    const source = "// Top.\n\n// Words.\nKISH_API void kish_a(void);\n\nKISH_API void kish_b(int x,\n  int y);\n";
    assert.deepEqual(findUndocumented([parseHeader("x.h", source)]), ["x.h:6: kish_b"]);
});

test("each header and each declaration is documented", () => {
    assert.deepEqual(
        headers.filter(({ summary }) => !summary).map(({ file }) => file),
        [],
    );
    assert.deepEqual(findUndocumented(headers), []);
});

test("each number and flag in a def has a comment", () => {
    const bare = declarationsOf(headers)
        .filter(({ kind, code }) => kind === "struct" && code.includes("kish_cookie cookie"))
        .flatMap(({ names, code }) =>
            code
                .replace(/^ +\/\/.*(\n.+)+/gm, "") // a comment on its own line speaks for those below it
                .split("\n")
                .filter(
                    (line) =>
                        /^ +(float|double|bool|u?int\d+_t) (?!\w*count;)/.test(line) && line === withoutComments(line),
                )
                .map((line) => `${names[0]}: ${line.trim()}`),
        );
    assert.deepEqual(bare, []);
});

test("the reference has each function that the library exports, and its links lead somewhere", () => {
    const page = writePage(headers);
    const anchors = new Set([...page.matchAll(/ id="(.+?)"/g)].map(([, id]) => id));
    const links = [...page.matchAll(/ href="#(.+?)"/g)].map(([, id]) => id);
    const symbols = run("nm", ["-D", "--defined-only", join(ROOT, "build/libkish.so")]);
    assert.deepEqual(
        [...symbols.match(/\bkish_\w+/g), ...links].filter((name) => !anchors.has(name)),
        [],
    );
});
