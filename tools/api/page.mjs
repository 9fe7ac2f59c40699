// The API reference: each header's comments and declarations, with every name a link to where it is declared.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { declarationsOf } from "./headers.mjs";

/** @import {Declaration, Header, Passage} from "./headers.mjs" */
/** @typedef {{homes: Map<string, string>, functions: Declaration[]}} Index `homes` gives each name's anchor */

/** @type {(text: string) => string} */
const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @type {(text: string, index: Index) => string} */
const writeLinked = (text, { homes }) =>
    escape(text).replace(/\bkish_\w+|\bKISH_\w+|\b\w+\.h\b/g, (name) =>
        homes.has(name) ? `<a href="#${homes.get(name)}">${name}</a>` : name,
    );

/** @type {(comment: string, index: Index) => string} */
const writeProse = (comment, index) =>
    writeLinked(comment, index)
        .replace(/`(.+?)`/g, "<code>$1</code>")
        .split(/\n(?=\n|- )/)
        .map((paragraph) => `<p>${paragraph.trim()}</p>`)
        .join("");

/** @type {(declaration: Declaration, index: Index) => string} */
function writeDeclaration({ kind, names, code }, index) {
    const shown = kind === "function" ? code.replace("KISH_API ", "").replace(/\n {9}/g, "\n") : code;
    const html = writeLinked(shown, index)
        .replace(`">${names[0]}<`, `" class="own">${names[0]}<`)
        .replace(/\/\/.*/g, "<i>$&</i>");
    return `<pre id="${names[0]}">${html}</pre>`;
}

/** The calls that take or give a type, unless they are too many to help. @type {(type: string, index: Index) => string} */
function writeUses(type, index) {
    const users = index.functions.filter(({ code }) => code.split(/\W/).includes(type)).map(({ names }) => names[0]);
    return users.length && users.length <= 12 ? `<small>See ${writeLinked(users.join(", "), index)}</small>` : "";
}

/** @type {(passage: Passage, index: Index) => string} */
function writePassage({ comment, declarations }, index) {
    const prose = comment && writeProse(comment, index);
    if (!declarations.length) return `<aside>${prose}</aside>`;
    const code = declarations.map((each) => writeDeclaration(each, index)).join("");
    return `<article>${prose}${code}${declarations.length === 1 ? writeUses(declarations[0].names[0], index) : ""}</article>`;
}

/** @type {(header: Header, index: Index) => string} */
const writeHeader = ({ file, summary, passages }, index) =>
    `<section><h2 id="${file}">${file}</h2>${writeProse(summary, index)}
    ${passages.map((passage) => writePassage(passage, index)).join("\n")}</section>`;

/** @type {(headers: Header[]) => string} */
export function writePage(headers) {
    const declarations = declarationsOf(headers);
    /** @type {Index} */
    const index = { homes: new Map(), functions: declarations.filter(({ kind }) => kind === "function") };
    for (const { file } of headers) index.homes.set(file, file);
    for (const { names } of declarations) for (const name of names) index.homes.set(name, names[0]);

    const first = headers.filter(({ file }) => ["kish.h", "types.h"].includes(file)); // they have the rules for all
    const ordered = [...new Set([...first, ...headers])];
    const parts = {
        contents: ordered.map(({ file }) => writeLinked(file, index)).join("\n"),
        headers: ordered.map((header) => writeHeader(header, index)).join("\n"),
    };
    const template = readFileSync(join(import.meta.dirname, "template.html"), "utf8");
    return template.replace("<!-- contents -->", () => parts.contents).replace("<!-- headers -->", () => parts.headers);
}
