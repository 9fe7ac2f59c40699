// Reads webgpu.h into its objects, enums, structs and functions, and lays the structs out as wasm32 does.
// Names lose their WGPU prefix.

/**
 * @typedef {{type: string, name: string, pointer: boolean, constant: boolean}} Member a field or a parameter
 * @typedef {Member & {offset: number}} Field
 * @typedef {{size: number, alignment: number}} Layout
 * @typedef {Layout & {fields: Field[]}} Struct
 * @typedef {{result: string, parameters: Member[]}} Signature
 *
 * @typedef {object} Header
 * @property {Set<string>} objects
 * @property {Set<string>} flags
 * @property {Map<string, Map<string, number>>} enums
 * @property {Map<string, Struct>} structs
 * @property {Map<string, Signature>} functions
 */

/** @type {Record<string, number>} */
const SCALAR_SIZES = { uint16_t: 2, uint64_t: 8, double: 8 };

/** @type {(declaration: string) => Member} */
function parseMember(declaration) {
    const [type, name] = declaration.replace(/\b(const|struct)\b/g, "").match(/\w+/g) ?? [];
    if (!type || !name) throw new Error(`cannot read the declaration "${declaration.trim()}"`);
    return { type, name, pointer: declaration.includes("*"), constant: /\bconst\b/.test(declaration) };
}

/** @type {(list: string, separator: string) => Member[]} */
const parseMembers = (list, separator) =>
    list
        .split(separator)
        .filter((declaration) => declaration.trim())
        .map(parseMember);

/** @type {(header: Header, type: string) => Layout} */
export function layoutOf({ structs, flags }, type) {
    const size = flags.has(type) ? 8 : (SCALAR_SIZES[type] ?? 4);
    return structs.get(type) ?? { size, alignment: size };
}

/** @type {(header: Header, members: Member[]) => Struct} */
function layOut(header, members) {
    const alignTo = (/** @type {number} */ alignment) => (size = Math.ceil(size / alignment) * alignment);
    let size = 0;
    let alignment = 1;
    const fields = members.map((member) => {
        const layout = member.pointer ? { size: 4, alignment: 4 } : layoutOf(header, member.type);
        const offset = alignTo(layout.alignment);
        size += layout.size;
        alignment = Math.max(alignment, layout.alignment);
        return { ...member, offset };
    });
    return { size: alignTo(alignment), alignment, fields };
}

/** @type {(source: string) => Header} */
export function parseHeader(source) {
    const text = source
        .replace(/\/\*[^]*?\*\/|\/\/.*/g, "")
        .replace(/\bWGPU_(NULLABLE|\w+_ATTRIBUTE)\b/g, "")
        .replace(/\bWGPU(?=[A-Z])/g, "");
    const all = (/** @type {RegExp} */ pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

    /** @type {Header} */
    const header = {
        objects: new Set(all(/typedef struct \w+Impl\* (\w+)/g).flat()),
        flags: new Set(all(/typedef Flags (\w+);/g).flat()),
        enums: new Map(),
        structs: new Map(),
        functions: new Map(),
    };
    for (const [name, body] of all(/typedef enum (\w+) \{([^}]*)\}/g)) {
        const values = [...body.matchAll(new RegExp(`${name}_(?!Force32)(\\w+) = (\\w+)`, "g"))];
        header.enums.set(name, new Map(values.map(([, key, value]) => [key, Number(value)])));
    }
    for (const [name, body] of all(/typedef struct (\w+) \{([^}]*)\}/g)) {
        header.structs.set(name, layOut(header, parseMembers(body, ";")));
    }
    for (const [result, name, parameters] of all(/^WGPU_EXPORT (.+?) (wgpu\w+)\((.*?)\)/gm)) {
        header.functions.set(name, { result, parameters: parseMembers(parameters, ",") });
    }
    return header;
}

/** C that compiles only if the compiler lays out each struct as `header` has it. @type {(header: Header) => string} */
export function writeLayoutChecks({ structs }) {
    const checks = [...structs].flatMap(([name, { size, fields }]) => [
        `sizeof(WGPU${name}) == ${size}`,
        ...fields.map((field) => `offsetof(WGPU${name}, ${field.name}) == ${field.offset}`),
    ]);
    const lines = checks.map((check) => `_Static_assert(${check}, "the binding has another layout");`);
    return ["// Generated from webgpu.h.", "#include <webgpu.h>", "", ...lines, ""].join("\n");
}
