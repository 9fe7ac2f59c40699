// The functions that read webgpu.h's structs into the browser's dictionaries. `at` counts 32-bit words.
import { layoutOf } from "./header.mjs";

/** @typedef {import("./header.mjs").Header} Header */
/** @typedef {import("./header.mjs").Member} Member */

/** Thrown for what has no plain counterpart in a browser: callbacks, futures and results through pointers. */
export class NotPlain extends Error {}

// Labels serve only debuggers, and no extension but the shader's text exists in a browser.
const SKIPPED_FIELDS = new Set(["nextInChain", "chain", "label"]);

/** @typedef {Record<string, string>} Dictionary an expression for each key; that of "..." is spread */

/** Where a browser's dictionary has another shape. @type {Record<string, (fields: Dictionary) => Dictionary>} */
const RESHAPED = {
    BindGroupEntry: ({ binding, buffer, offset, size, sampler, textureView }) => ({
        binding,
        resource: `${sampler} ?? ${textureView} ?? { buffer: ${buffer}, offset: ${offset}, size: ${size} }`,
    }),
    ShaderModuleDescriptor: () => ({ "...": "follow(words[at], readShaderSourceWGSL)" }),
    TexelCopyBufferInfo: ({ layout, buffer }) => ({ "...": layout, buffer }),
    RenderPipelineDescriptor: (fields) => ({ ...fields, layout: `${fields.layout} ?? "auto"` }),
    ComputePipelineDescriptor: (fields) => ({ ...fields, layout: `${fields.layout} ?? "auto"` }),
};

/** An expression for the value of `type` that lies at the word `at`. @type {(header: Header, type: string, at: string) => string} */
function readValue(header, type, at) {
    if (header.objects.has(type)) return `readObject(${at})`;
    if (header.enums.has(type)) return `${type}[words[${at}]]`;
    if (header.structs.has(type)) return `read${type}(${at})`;
    if (header.flags.has(type) || type === "Bool") return `words[${at}]`;
    // A wasm32 program has no size or offset that needs the high half.
    if (["uint32_t", "uint64_t", "size_t"].includes(type)) return `readCount(${at})`;
    if (type === "int32_t") return `words[${at}] | 0`;
    if (type === "uint16_t") return `words[${at}] & 0xffff`;
    if (type === "float") return `floats[${at}]`;
    if (type === "double") return `doubles[(${at}) / 2]`;
    throw new NotPlain(`a ${type}`);
}

/** @type {(header: Header, type: string) => string} */
function readerOf(header, type) {
    if (header.structs.has(type)) return `read${type}`;
    return header.objects.has(type) ? "readObject" : `(at) => ${readValue(header, type, "at")}`;
}

/** Whether `member` is the length of the array that follows it. @type {(member?: Member, next?: Member) => boolean} */
export const isCount = (member, next) =>
    member?.type === "size_t" && member.name.endsWith("Count") && Boolean(next?.pointer);

/**
 * An expression for what a pointer leads to: `count` items, or without that, one or none.
 * @type {(header: Header, member: Member, pointer: string, count?: string) => string}
 */
export function readPointer(header, { type, constant }, pointer, count) {
    if (!constant) throw new NotPlain("a result through a pointer");
    const reader = readerOf(header, type);
    if (!count) return `follow(${pointer}, ${reader})`;
    const list = `readList(${count}, ${pointer}, ${layoutOf(header, type).size / 4}, ${reader})`;
    return type === "ConstantEntry" ? `Object.fromEntries(${list}.map(Object.values))` : list;
}

/** An arrow function, or undefined for a struct that holds only a label. @type {(header: Header, name: string) => string | undefined} */
export function writeReader(header, name) {
    const fields = header.structs.get(name)?.fields ?? [];
    const word = (/** @type {number} */ index) => (fields[index].offset ? `at + ${fields[index].offset / 4}` : "at");
    /** @type {Dictionary} */
    let dictionary = {};
    let guard = "";
    fields.forEach((field, i) => {
        if (SKIPPED_FIELDS.has(field.name) || isCount(field, fields[i + 1])) return;
        const count = isCount(fields[i - 1], field) ? `words[${word(i - 1)}]` : undefined;
        dictionary[field.name] = field.pointer
            ? readPointer(header, field, `words[${word(i)}]`, count)
            : readValue(header, field.type, word(i));
        // C says with a zero here what JavaScript says by leaving the whole dictionary out.
        const [zero] = header.enums.get(field.type)?.keys() ?? [];
        if (zero?.endsWith("NotUsed")) guard = `!words[${word(i)}] ? undefined : `;
    });
    dictionary = RESHAPED[name]?.(dictionary) ?? dictionary;
    const entries = Object.entries(dictionary).map(([key, value]) =>
        key === "..." ? `...${value}` : `${key}: ${value}`,
    );
    return entries.length ? `(at) => ${guard}({ ${entries.join(", ")} })` : undefined;
}
