// All that the pages and the headers' comments name must exist.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { declarationsOf, readHeaders } from "../../tools/api/headers.mjs";
import { ROOT, find, gather, pageAt, read } from "./pages.mjs";

const namesIn = (text) => [...new Set(text.match(/\b(kish|KISH)_\w*(\.\.\.\w*)?/g))];
const readAll = (...patterns) => find(...patterns).map(read);
const variables = readAll("{src,cli}/**/*.{c,cpp}").flatMap((source) => source.match(/"KISH_\w+"/g) ?? []);

const forUsers = [
    ...declarationsOf(readHeaders()).flatMap(({ names }) => names),
    ...[...readAll("CMakeLists.txt", "cmake/*"), ...variables].flatMap(namesIn),
];
const forContributors = [...forUsers, ...readAll("{src,tests}/**/*.{c,h,js,txt}").flatMap(namesIn)];
const INSIDE = ["CONTRIBUTING.md", "docs/architecture.md", "docs/browser.md", "docs/reliability.md"];

/** In a name, "..." and NAME stand for anything, as does a last underscore. */
function findUnknown(text, known) {
    const patternOf = (name) => new RegExp(`^${name.replace(/\.\.\.|NAME|(?<=_)$/g, ".*")}$`);
    return namesIn(text).filter((name) => !known.some(RegExp.prototype.test, patternOf(name)));
}

test("a name that does not exist is noticed", () => {
    const text = "`kish_create_scene`, `kish_create_scenery`, `kish_load_...` and `kish_unload_...`";
    assert.deepEqual(findUnknown(text, forUsers), ["kish_create_scenery", "kish_unload_..."]);
});

test("each name on a page exists", () =>
    assert.deepEqual(
        gather(({ path, text }) => findUnknown(text, INSIDE.includes(path) ? forContributors : forUsers)),
        [],
    ));

test("each name and page in a header's comments exists", () => {
    const comments = find("include/kish/*.h")
        .map(read)
        .join()
        .match(/\/\/.*/g)
        .join();
    assert.deepEqual(findUnknown(comments, forUsers), []);
    assert.deepEqual(
        comments.match(/docs\/[\w-]+\.md/g).filter((path) => !pageAt(path)),
        [],
    );
});

test("each link within the project leads somewhere", () => {
    const resolves = (page, link) => {
        const [file, anchor] = link.split("#");
        const path = file ? join(dirname(page.path), file) : page.path;
        return anchor ? pageAt(path)?.anchors.includes(anchor) : existsSync(join(ROOT, path));
    };
    assert.deepEqual(
        gather((page) => page.links.filter((link) => !/^https?:/.test(link) && !resolves(page, link))),
        [],
    );
});

test("each file that a page names exists", () => {
    const isPath = (span) => /^(bench|cli|cmake|docs|examples|packaging|src|tests|tools|web)\/[\w./*-]*$/.test(span);
    const exists = (path) => find(path.replace("NAME", "*"), `src/${path}`).length || path.includes("NAME");
    assert.deepEqual(
        gather(({ spans }) => spans.filter((span) => isPath(span) && !exists(span))),
        [],
    );
});

test("the README leads to each page", () =>
    assert.deepEqual(
        find("docs/*.md").filter((path) => !pageAt("README.md").links.includes(path)),
        [],
    ));

// The misuse test calls them all, but knows none of their answers.
test("some test names each public function", () => {
    const named = new Set(readAll("tests/*.{c,h}", "tests/{support,web/programs}/*.{c,h}").flatMap(namesIn));
    const functions = declarationsOf(readHeaders()).filter(({ kind }) => kind === "function");
    assert.deepEqual(
        functions.map(({ names: [name] }) => name).filter((name) => !named.has(name)),
        [],
    );
});
