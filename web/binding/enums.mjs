// The tables that turn webgpu.h's enums into the browser's strings.

const lettersOf = (/** @type {string} */ name) => name.toLowerCase().replace(/[^a-z0-9]/g, "");

/**
 * No rule gives a value's hyphens (BC1RGBAUnorm is "bc1-rgba-unorm", ETC2RGB8Unorm "etc2-rgb8unorm"), so they come
 * from the strings of WebGPU's TypeScript declarations.
 * @type {(declarations: string) => Map<string, string>}
 */
export const readSpellings = (declarations) =>
    new Map([...declarations.matchAll(/[|=] "([a-z0-9-]+)"/g)].map(([, word]) => [lettersOf(word), word]));

/**
 * An array literal by value. Undefined, and all else that browsers lack, is a hole, which leaves the default.
 * @type {(name: string, values: Map<string, number>, spellings: Map<string, string>) => string}
 */
export function writeEnum(name, values, spellings) {
    if (name === "OptionalBool") return "[false, true]";
    /** @type {string[]} */
    const items = [];
    for (const [key, value] of values) {
        const word = spellings.get(lettersOf(key));
        if (word) items[value] = JSON.stringify(word);
    }
    return `[${items.join(", ")}]`;
}
