// Writes graphs as the Node Material Editor saves them, for the gallery and the benchmark.

/** @typedef {{ block: Block, name: string }} Output */
/** @typedef {Output | number | number[]} Source */
/** @typedef {{ type: string, inputs: [string, Output][], members: object, entry?: Block }} Block */

const SYSTEM = { world: 1, view: 2, projection: 3, viewProjection: 4, worldViewProjection: 6, eye: 7, fogColor: 8 };
const ATTRIBUTES = {
    position: 8,
    normal: 8,
    tangent: 16,
    uv: 4,
    color: 64,
    instanceColor: 64,
    matricesIndices: 16,
    matricesWeights: 16,
    world0: 16,
    world1: 16,
    world2: 16,
    world3: 16,
};

/** Any member of the result is the output of that name. Numbers among the inputs become input blocks.
 * @type {(type: string, inputs?: Record<string, Source>, members?: object) => Record<string, Output>} */
export function block(type, inputs = {}, members = {}) {
    /** @type {Block} */
    const made = { type, inputs: Object.entries(inputs).map(([name, source]) => [name, outputOf(source)]), members };
    return new Proxy({}, { get: (_, name) => ({ block: made, name }) });
}

/** @type {(value: number | number[], members?: object) => Output} */
export function input(value, members = {}) {
    const length = Array.isArray(value) ? value.length : 1;
    const valueType = length > 1 ? `BABYLON.Vector${length}` : "number";
    return block("Input", {}, { type: length > 1 ? 2 ** length : 1, mode: 0, valueType, value, ...members }).output;
}

/** The same value, by way of a teleport. @type {(input: Source) => Output} */
export function teleport(input) {
    const { output } = block("NodeMaterialTeleportOut");
    output.block.entry = block("NodeMaterialTeleportIn", { input }).any.block;
    return output;
}

/** @type {(source: Source) => Output} */
const outputOf = (source) =>
    typeof source === "number" || Array.isArray(source) ? input(source, { isConstant: true }) : source;

/** @type {Record<string, Output>} */
export const mesh = Object.fromEntries([
    ...Object.entries(ATTRIBUTES).map(([name, type]) => [name, block("Input", {}, { name, type, mode: 1 }).output]),
    ...Object.entries(SYSTEM).map(([name, systemValue]) => {
        const type = { eye: 8, fogColor: 32 }[name] ?? 128;
        return [name, block("Input", {}, { name, type, mode: 0, systemValue }).output];
    }),
]);

/** `ends` are the blocks that nothing links to. @type {(ends: Record<string, Output>[], members?: object) => string} */
export function encodeGraph(ends, members = {}) {
    /** @type {Map<Block, number>} */
    const ids = new Map();
    /** @type {object[]} */
    const blocks = [];
    /** @type {(each: Block) => number} */
    function idOf(each) {
        const known = ids.get(each);
        if (known) return known;
        const inputs = each.inputs.map(([inputName, { block, name }]) => ({
            ...{ name: inputName, inputName, targetBlockId: idOf(block), targetConnectionName: name },
        }));
        const customType = `BABYLON.${each.type}${each.type === "MatrixBuilder" ? "" : "Block"}`;
        const entryPoint = each.entry && idOf(each.entry);
        const id = blocks.length + 1;
        blocks.push({ customType, id, name: each.type, inputs, entryPoint, ...each.members });
        ids.set(each, id);
        return id;
    }
    const ended = ends.map((end) => end.any.block);
    ended.forEach(idOf);
    const outputNodes = ended.filter(({ type }) => type !== "StorageWrite").map(idOf);
    const head = JSON.stringify({ ...members, outputNodes }).slice(0, -1);
    return `${head},"blocks":[\n${blocks.map((each) => JSON.stringify(each)).join(",\n")}\n]}\n`;
}
