// Writes the KHR_interactivity graphs of the gallery and the benchmarks.

/** @typedef {{node: number, socket?: string} | {type: number, value: (number | boolean)[]}} Value */
/** @typedef {Record<string, Value>} Values */
/** @typedef {Record<string, number | string | boolean | number[]>} Settings */

export const TYPES = { bool: 0, int: 1, float: 2, float2: 3, float3: 4, float4: 5, ref: 6 };

/** @type {(...value: number[]) => Value} */
export const floats = (...value) => ({ type: TYPES.float + value.length - 1, value });
/** @type {(number: number) => Value} */
export const int = (number) => ({ type: TYPES.int, value: [number] });

export class GraphWriter {
    /** @type {Record<string, any[]>} */
    json = { types: Object.keys(TYPES).map((signature) => ({ signature })), declarations: [], nodes: [] };

    /** @type {(op: string, values?: Values, settings?: Settings, declared?: object) => {node: number}} */
    add = (op, values = {}, settings = {}, declared = {}) => {
        const { declarations, nodes } = this.json;
        if (!declarations.some((each) => each.op === op)) declarations.push({ op, ...declared });
        const configuration = Object.entries(settings).map(([key, value]) => [key, { value: [value].flat() }]);
        const declaration = declarations.findIndex((each) => each.op === op);
        const members = Object.entries({ values, configuration: Object.fromEntries(configuration) });
        const filled = members.filter(([, member]) => Object.keys(member).length);
        return { node: nodes.push({ declaration, ...Object.fromEntries(filled) }) - 1 };
    };

    /** @type {(name: string, ...inputs: Value[]) => {node: number}} */
    math = (name, ...inputs) =>
        this.add(`math/${name}`, Object.fromEntries(inputs.map((input, i) => ["abcd"[i], input])));

    /** @type {(pointer: string, type: keyof typeof TYPES, values: Values, op?: string) => {node: number}} */
    set = (pointer, type, values, op = "set") => this.add(`pointer/${op}`, values, { pointer, type: TYPES[type] });

    /**
     * Makes each node follow the one before, the first from its flow of that name. Gives the last.
     * @type {(from: {node: number}, flow: string, ...nodes: {node: number}[]) => {node: number}}
     */
    chain = (from, flow, ...nodes) =>
        nodes.reduce((before, next, i) => {
            (this.json.nodes[before.node].flows ??= {})[i ? "out" : flow] = { node: next.node, socket: "in" };
            return next;
        }, from);

    /** @type {(glb: import("./glb.mjs").GlbWriter, ...extensions: string[]) => void} */
    addTo = (glb, ...extensions) => {
        glb.json.extensionsUsed = ["KHR_interactivity", ...extensions];
        glb.json.extensions = { KHR_interactivity: { graphs: [this.json], graph: 0 } };
    };
}
