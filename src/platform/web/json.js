// JSON.parse, copied into the Json nodes of platform/json.h: the JavaScript half of json.c.
import { bytesAt, doubles, words, writeText } from "./runtime.js";

const NODE_SIZE = 24;
const TYPES = ["null", "boolean", "number", "string", "array", "object"];

/** @typedef {{value: any, key?: string, parent?: number, first?: number, count?: number}} Node with indices of others */

/** The document that was last parsed, breadth first, so that each container's items lie together. @type {Node[]} */
let nodes = [];

/** @type {(text: number, size: number, depth: number, reason: number, capacity: number) => number} */
export function kish_js_parse_json(text, size, depth, reason, capacity) {
    try {
        nodes = [{ value: JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytesAt(text, size))) }];
    } catch (error) {
        writeText(`its JSON is not valid: ${/** @type {Error} */ (error).message}`, reason, capacity);
        return 0;
    }
    for (let parent = 0, levelEnd = 1; parent < nodes.length; parent++) {
        if (parent === levelEnd) {
            if (!depth--) return (nodes.length = 0);
            levelEnd = nodes.length;
        }
        const node = nodes[parent];
        if (typeof node.value !== "object") continue;
        node.first = nodes.length;
        if (Array.isArray(node.value)) for (const value of node.value) nodes.push({ value, parent });
        else for (const key in node.value) nodes.push({ value: node.value[key], key, parent });
        node.count = nodes.length - node.first;
    }
    return nodes.length;
}

/** @type {(block: number, size: number) => void} */
export function kish_js_write_json(block, size) {
    const addressOf = (/** @type {number=} */ index) => (index === undefined ? 0 : block + index * NODE_SIZE);
    let end = addressOf(nodes.length);
    /** @type {Map<string | undefined, number>} */
    const strings = new Map([[undefined, 0]]);
    const place = (/** @type {string=} */ text) => {
        if (!strings.has(text)) {
            strings.set(text, end);
            end += writeText(/** @type {string} */ (text), end, block + size - end);
        }
        return /** @type {number} */ (strings.get(text));
    };

    nodes.forEach(({ value, key, parent, first, count = 0 }, index) => {
        const at = addressOf(index) / 4;
        const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
        words[at] = addressOf(parent);
        words[at + 1] = place(key);
        words[at + 2] = TYPES.indexOf(type);
        words[at + 3] = count;
        if (first) words[at + 4] = addressOf(first);
        else if (type === "string") words[at + 4] = place(value);
        else doubles[at / 2 + 2] = value;
    });
    nodes = [];
}
