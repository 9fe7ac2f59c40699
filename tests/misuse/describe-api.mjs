// Writes the tables of api.h from the public headers: describe-api.mjs OUT.c
import { writeFileSync } from "node:fs";
import { declarationsOf, readHeaders, withoutComments } from "../../tools/api/headers.mjs";

const SCALARS = {
    void: "BYTE",
    char: "CHARACTER",
    bool: "BOOLEAN",
    float: "REAL",
    double: "REAL",
    int32_t: "SIGNED",
    uint8_t: "BYTE",
    uint16_t: "UNSIGNED",
    uint32_t: "UNSIGNED",
    uint64_t: "UNSIGNED",
    size_t: "UNSIGNED",
    kish_cookie: "COOKIE",
};

const headers = readHeaders();
const declarations = declarationsOf(headers);
const codeOf = ({ code }) => withoutComments(code).replace(/\s+/g, " ");
const definitions = [];
const described = new Set();

// "const float *a, b[2]" gives two members.
function parseMembers(text) {
    const callback = text.match(/^(.*?) ?\(\*(\w+)\)\((.*)\)$/);
    if (callback) return [{ type: describeCallback(callback[1], callback[3], callback[2]), name: callback[2] }];
    const [, type, rest] = text.replace(/\b(const|struct)\b/g, "").match(/(\w+)(.*)/);
    return rest.split(",").map((part) => ({
        type: describe(type),
        name: part.match(/\w+/)[0],
        stars: part.split("*").length - 1,
        element: "[0]".repeat(part.split("[").length - 1),
        output: !text.startsWith("const"),
    }));
}

// A separator within a callback's brackets does not count.
const split = (text, separator) =>
    text
        .split(new RegExp(`${separator}(?![^(]*\\))`))
        .map((part) => part.trim())
        .filter((part) => part && part !== "void");

function define(name, kind, size, more = "") {
    definitions.push(`static const Type type_of_${name} = {"${name}", ${kind}, ${size}, ${more}};`);
    return name;
}

function defineStruct(name, kind, members, more = "") {
    const fields = members.map(({ type, name: field, stars = 0, element = "", output = false }) => {
        const member = `((${name}*)0)->${field}`;
        const length = element ? `sizeof ${member} / sizeof ${member}${element}` : 1;
        return `{"${field}", &type_of_${type}, offsetof(${name}, ${field}), ${length}, ${stars}, ${output}}, `;
    });
    return define(name, kind, `sizeof(${name})`, `(const Field[]){${fields.join("")}{0}}, ${more}`);
}

// One that gives an answer, as a filter or a getter does, must change nothing.
function describeCallback(result, parameters, role) {
    const name = `callback_${definitions.length}`;
    const isFree = result === "void" && role !== "get" && parameters.startsWith("kish_engine*");
    const body = isFree ? "meddle();" : result === "void" ? "" : `return (${result})1;`;
    definitions.push(`static ${result} ${name}(${parameters}) { ${body} }`);
    return define(name, "CALLBACK", "sizeof(void*)", `.callback = (void (*)(void))${name}, .meddles = ${isFree}`);
}

function describe(name) {
    if (described.has(name)) return name;
    described.add(name);
    if (name in SCALARS) return define(name, SCALARS[name], name === "void" ? 1 : `sizeof(${name})`);
    const declaration = declarations.find(({ names }) => names[0] === name);
    const code = declaration ? codeOf(declaration) : "";
    const callback = code.match(/^typedef (.*?) \(\*\w+\)\((.*)\);$/);
    if (callback) {
        definitions.push(`#define type_of_${name} type_of_${describeCallback(callback[1], callback[2], name)}`);
        return name;
    }
    if (declaration?.kind === "enum") {
        const values = declaration.names.slice(1).filter((value) => !value.endsWith("_COUNT"));
        return define(name, "ENUMERATION", `sizeof(${name})`, `.last = ${values.at(-1)}`);
    }
    // What Kish alone makes, such as an engine or a JSON value, and WebGPU's own types.
    if (declaration?.kind !== "struct" || name === "kish_json") return define(name, "OPAQUE", "sizeof(void*)");

    const members = split(code.match(/\{(.*)\}/)[1], ";").flatMap(parseMembers);
    const preset = declarations.map(codeOf).find((each) => each.startsWith(`KISH_API ${name} kish_default_`));
    if (preset)
        definitions.push(`static void preset_${name}(void* def) { *(${name}*)def = ${preset.match(/\w+\(/)}); }`);
    const kind = code.includes("{ uint64_t id;") ? "HANDLE" : "STRUCTURE";
    return defineStruct(name, kind, members, preset ? `preset_${name}` : "");
}

function describeFunction(declaration, header) {
    const [, result, name, list] = codeOf(declaration).match(/^KISH_API (.*?) ?(\w+)\((.*)\);$/);
    const parameters = split(list, ",");
    const members = parameters.flatMap(parseMembers);
    const call = `${name}(${members.map((member) => `a->${member.name}`).join(", ")})`;
    definitions.push(
        `typedef struct ${name}_arguments { ${parameters.join("; ") || "char none"}; } ${name}_arguments;`,
        `static void call_${name}(const void* arguments, void* result) {`,
        `    const ${name}_arguments* a = arguments;`,
        `    ${result === "void" ? "" : `*(${result}*)result = `}${call};`,
        "}",
    );
    defineStruct(`${name}_arguments`, "STRUCTURE", members);
    const [{ type }] = parseMembers(`${result} result`);
    return `    {"${name}", "${header}", &type_of_${name}_arguments, &type_of_${type}, call_${name}},`;
}

const functions = headers.flatMap((header) =>
    declarationsOf([header])
        .filter(({ kind }) => kind === "function")
        .map((declaration) => describeFunction(declaration, header.file)),
);
const lines = [
    "// Generated from the public headers.",
    '#pragma GCC diagnostic ignored "-Wunused-parameter"',
    '#pragma GCC diagnostic ignored "-Wunused-variable"',
    '#include "api.h"',
    ...headers.map(({ file }) => `#include <kish/${file}>`),
    ...definitions,
    "const Function FUNCTIONS[] = {",
    ...functions,
    "};",
    `const uint32_t FUNCTION_COUNT = ${functions.length};`,
];
writeFileSync(process.argv[2], `${lines.join("\n")}\n`);
