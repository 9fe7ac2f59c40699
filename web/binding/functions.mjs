// The import for each function of webgpu.h: a call of the method, or a read of the property, that its name spells.
import { isCount, NotPlain, readPointer, writeReader } from "./structs.mjs";

/** @typedef {import("./header.mjs").Header} Header */
/** @typedef {import("./header.mjs").Member} Member */

// The loader has made the device, and a canvas stands in for a surface.
const ABSENT_OBJECTS = new Set(["Instance", "Adapter", "Surface"]);

/** The browser's arguments for C's. @type {(header: Header, parameters: Member[]) => string[]} */
function convertArguments(header, parameters) {
    return parameters.flatMap((parameter, i) => {
        const { type, name, pointer } = parameter;
        const [previous, next] = [parameters[i - 1], parameters[i + 1]];
        if (isCount(parameter, next) || previous?.type === "void") return [];
        if (type === "void") return `bytesAt(${name}, ${next.name})`;
        if (pointer && header.structs.has(type) && !writeReader(header, type)) return [];
        if (pointer)
            return readPointer(header, parameter, name, isCount(previous, parameter) ? previous.name : undefined);
        if (type === "StringView") return `follow(${name}, readStringView)`; // wasm passes a struct by its address
        if (header.structs.has(type)) throw new NotPlain("a callback");
        if (header.objects.has(type)) return `objects[${name}]`;
        if (header.enums.has(type)) return `${type}[${name}]`;
        return type === "uint64_t" || header.flags.has(type) ? `toSize(${name})` : name;
    });
}

/** @type {(header: Header, type: string, value: string) => string} */
function convertResult(header, type, value) {
    if (header.objects.has(type)) return `addObject(${value})`;
    if (header.enums.has(type)) return `${type}.indexOf(${value})`;
    if (header.flags.has(type) || type === "uint64_t") return `BigInt(${value})`;
    if (["void", "Bool", "uint32_t"].includes(type)) return value;
    throw new NotPlain(`a result of ${type}`);
}

/** An expression for the import. @type {(header: Header, name: string, signature: import("./header.mjs").Signature) => string} */
export function writeFunction(header, name, { result, parameters }) {
    const [self, ...rest] = parameters;
    if (!header.objects.has(self?.type) || ABSENT_OBJECTS.has(self.type)) throw new NotPlain("no object to call");
    const action = name.slice(`wgpu${self.type}`.length);
    if (action === "Release") return "releaseObject";
    if (action === "AddRef") return "retainObject";

    const lowered = (/** @type {string} */ word) => word[0].toLowerCase() + word.slice(1);
    const list = convertArguments(header, rest).join(", ");
    let use = `${lowered(action)}(${list})`;
    if (action.startsWith("Get") && !rest.length) use = lowered(action.slice("Get".length));
    if (action === "SetLabel") use = `label = ${list}`;
    if (action === "HasFeature") use = `features.has(${list})`;
    const names = parameters.map((parameter) => parameter.name).join(", ");
    return `(${names}) => ${convertResult(header, result, `objects[${self.name}].${use}`)}`;
}
