// The whole binding, as one module without side effects, so that a bundler keeps just what a program imports.
import { writeEnum } from "./enums.mjs";
import { writeFunction } from "./functions.mjs";
import { NotPlain, writeReader } from "./structs.mjs";

/** @type {(name: string, write: () => string | undefined) => string} */
function declare(name, write) {
    try {
        const value = write();
        return value ? `export const ${name} = ${value};` : `// ${name} is not needed.`;
    } catch (error) {
        if (!(error instanceof NotPlain)) throw error;
        return `// ${name} is left out: it has ${error.message}.`;
    }
}

/**
 * `platform` is the address of src/platform/web, as the module is to import it.
 * @type {(header: import("./header.mjs").Header, spellings: Map<string, string>, platform: string) => string}
 */
export function writeBinding(header, spellings, platform) {
    const from = (/** @type {string} */ file) => JSON.stringify(`${platform}/${file}`);
    const structs = [...header.structs.keys()].filter((name) => name !== "StringView");
    return [
        "// Generated from webgpu.h.",
        `import { follow, readCount, readList, readObject, readStringView, toSize } from ${from("marshal.js")};`,
        `import { addObject, objects, releaseObject, retainObject } from ${from("objects.js")};`,
        `import { bytesAt, doubles, floats, words } from ${from("runtime.js")};`,
        ...[...header.enums].map(([name, values]) => declare(name, () => writeEnum(name, values, spellings))),
        ...structs.map((name) => declare(`read${name}`, () => writeReader(header, name))),
        ...[...header.functions].map(([name, signature]) =>
            declare(name, () => writeFunction(header, name, signature)),
        ),
        "",
    ].join("\n");
}
