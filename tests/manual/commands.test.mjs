// The command lines in the pages. None is run as it stands: kish gets its words in an empty folder, and only has to
// find them right.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT, find, gather, read } from "./pages.mjs";
import { run } from "./programs.mjs";

const KISH = join(ROOT, "build/kish");
const empty = mkdtempSync(join(tmpdir(), "kish-commands-"));
after(() => rmSync(empty, { recursive: true }));

const shellLines = ({ blocks }) =>
    blocks
        .filter(({ language }) => language === "sh" || !language)
        .flatMap(({ code }) => code.replaceAll("\\\n", " ").split("\n"));

/** The words after `program` in each line that calls it, with 1 for what a shell or parallel would fill in. */
const callsOf = (program, lines) =>
    lines
        .map((line) => line.match(`^(?:parallel )?(?:\\S*/)?${program} (.+?)(?= +(?:[#|>]|:::|&&)|$)`)?.[1])
        .filter(Boolean)
        .map((words) =>
            words
                .replace(/\$\w+|\{\}/g, "1")
                .replaceAll('"', "")
                .split(/ +/),
        );

function findWrongUsage(lines) {
    return callsOf("kish", lines).flatMap((words) => {
        const local = words.map((word) => word.replace("://", "/"));
        const { status, stderr } = spawnSync(KISH, local, { cwd: empty, env: {}, encoding: "utf8", timeout: 60_000 });
        return status === 0 || status === 1 ? [] : [`kish ${words.join(" ")}: ${stderr}`];
    });
}

test("a wrong value is noticed", () =>
    assert.equal(findWrongUsage(["kish render a.glb -o a.png --size big"]).length, 1));

test("kish takes each of its command lines", () =>
    assert.deepEqual(
        gather((page) => findWrongUsage(shellLines(page))),
        [],
    ));

test("each flag in the text is one of kish's", () => {
    const flags = run(KISH, ["manual"])
        .replaceAll("\\-", "-")
        .match(/--[a-z-]+/g);
    const flagsIn = (span) => (/^(kish |--)/.test(span) && span.match(/--[a-z-]+/g)) || [];
    const OF_THE_GALLERY = ["--count"];
    const known = [...flags, ...OF_THE_GALLERY];
    assert.deepEqual(
        gather(({ spans }) => spans.flatMap(flagsIn).filter((flag) => !known.includes(flag))),
        [],
    );
});

test("each target of make exists", () => {
    const rules = find("Makefile", "{web,src,tests}/**/*.mk").map(read).join("\n");
    const targets = rules.match(/^[a-z][\w -]*(?=:)/gm).flatMap((line) => line.split(" "));
    const isUnknown = (word, at, words) =>
        /^[a-z][a-z-]*$/.test(word) && words[at - 1] !== "-C" && !targets.includes(word);
    assert.deepEqual(
        gather((page) =>
            callsOf("make", [...shellLines(page), ...page.spans])
                .flat()
                .filter(isUnknown),
        ),
        [],
    );
});
