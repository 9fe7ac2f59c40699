// Reads the public headers into passages: a comment, and the declarations that it speaks for.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Declaration
 * @property {"function" | "struct" | "enum" | "type" | "constants"} kind
 * @property {string[]} names its own, and then those of its enumerators
 * @property {string} code as it is written, with the comments in and after it
 * @property {number} line
 *
 * @typedef {object} Passage a blank line or the next comment ends it
 * @property {string} comment
 * @property {Declaration[]} declarations
 *
 * @typedef {{file: string, summary: string, passages: Passage[]}} Header
 */

const FOLDER = join(import.meta.dirname, "../../include/kish");

/** @type {(code: string) => string} */
export const withoutComments = (code) => code.replace(/ *\/\/.*/g, "");

/** @type {(code: string) => Pick<Declaration, "kind" | "names"> | undefined} */
function identify(code) {
    const enumerators = [...code.matchAll(/[{,(]\s*(KISH_\w+)(?=\s*[,=}])/g)].map(([, name]) => name);
    const find = (/** @type {RegExp} */ pattern) => code.match(pattern)?.slice(1) ?? [];
    if (code.startsWith("KISH_API ")) return { kind: "function", names: find(/(\w+)\(/) };
    if (code.startsWith("enum {")) return { kind: "constants", names: enumerators };
    if (code.startsWith("typedef enum ")) return { kind: "enum", names: [...find(/(\w+);$/), ...enumerators] };
    if (/^typedef struct \w+ \{/.test(code)) return { kind: "struct", names: find(/(\w+);$/) };
    if (code.startsWith("typedef ")) return { kind: "type", names: find(code.includes("(") ? /\(\*(\w+)/ : /(\w+);$/) };
    return undefined;
}

/** Spells out the enumeration that a table of ROW(NAME, "text") stands for. @type {(source: string) => string} */
function expandTable(source) {
    const rows = [...source.matchAll(/ROW\((KISH_\w+), "(.*)"[,)]/g)].map(
        ([, name, text]) => `    ${name}, // ${text}\n`,
    );
    return source.replace(
        /\{ KISH_\w+_TABLE\(\w+\) (\w*) ?\}/,
        (_, last) => `{\n${rows.join("")}${last && `    ${last}\n`}}`,
    );
}

/** @type {(file: string, source: string) => Header} */
export function parseHeader(file, source) {
    const [top] = source.match(/^(\/\/.*\n)*/) ?? [""];
    const uncomment = (/** @type {string} */ text) => text.replace(/^\/\/ ?/gm, "");
    const lines = expandTable(source).split("\n");
    /** @type {Passage[]} */
    const passages = [];
    /** @type {Passage | undefined} */
    let open;
    const begin = () => passages[passages.push({ comment: "", declarations: [] }) - 1];

    for (let at = top.split("\n").length - 1; at < lines.length; at++) {
        if (lines[at].startsWith("#") || lines[at].startsWith("// clang-format")) {
            while (lines[at].endsWith("\\")) at++;
        } else if (!lines[at]) {
            open = undefined;
        } else if (lines[at].startsWith("//")) {
            if (!open || open.declarations.length) open = begin();
            open.comment += `${uncomment(lines[at])}\n`;
        } else {
            const line = at + 1;
            let code = lines[at];
            const isWhole = (/** @type {string} */ text) => text.endsWith(";") && !/\{[^}]*$/.test(text);
            while (!isWhole(withoutComments(code)) && at + 1 < lines.length) code += `\n${lines[++at]}`;
            const identity = identify(withoutComments(code));
            if (!identity?.names.length) throw new Error(`${file}:${line}: cannot read this declaration`);
            (open ??= begin()).declarations.push({ ...identity, code, line });
        }
    }
    return { file, summary: uncomment(top), passages };
}

/** @type {() => Header[]} */
export const readHeaders = () =>
    readdirSync(FOLDER)
        .sort()
        .map((file) => parseHeader(file, readFileSync(join(FOLDER, file), "utf8")));

/** @type {(headers: Header[]) => Declaration[]} */
export const declarationsOf = (headers) =>
    headers.flatMap(({ passages }) => passages.flatMap(({ declarations }) => declarations));
