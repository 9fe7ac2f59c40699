// A graph that works out the place and turn of each box again in every frame, in 10 operations a box.
import { writeFileSync } from "node:fs";
import { floats, GraphWriter } from "../../tools/flow-graph.mjs";
import { addBox, GlbWriter } from "../../tools/glb.mjs";
import { viewed } from "../viewed.mjs";

const CAMERA = [1, 1.1, 12];

/** @type {(file: string, count: number) => void} */
function writeModel(file, count) {
    const [glb, graph] = [new GlbWriter(), new GraphWriter()];
    const { add, math, set, chain } = graph;
    const material = glb.add("materials", { pbrMetallicRoughness: { metallicFactor: 0 } });
    const mesh = glb.add("meshes", { primitives: [{ ...addBox(glb), material }] });
    const scale = Array(3).fill(4 / Math.sqrt(count));
    glb.add("scenes", { nodes: Array.from({ length: count }, () => glb.add("nodes", { mesh, scale })) });

    // It stays the same, so that both engines draw one picture whatever their clocks say.
    graph.json.variables = [{ type: 2, value: [0.5] }];
    const phase = add("variable/get", {}, { variable: 0 });
    const [tick, each] = [add("event/onTick"), add("flow/sequence")];
    chain(tick, "out", each);
    const group = Math.ceil(count / 100);
    let last = each;
    for (let i = 0; i < count; i++) {
        const angle = math("add", phase, floats(i * 2.39996));
        const radius = math("sqrt", floats((16 * i) / count));
        const [x, z] = ["cos", "sin"].map((name) => math("mul", math(name, angle), radius));
        const place = math("combine3", x, floats(0), z);
        const turn = add("math/quatFromAxisAngle", { axis: floats(0, 1, 0), angle });
        const moves = [
            set(`/nodes/${i}/translation`, "float3", { value: place }),
            set(`/nodes/${i}/rotation`, "float4", { value: turn }),
        ];
        last = i % group ? chain(last, "out", ...moves) : chain(each, `${i / group}`, ...moves);
    }
    graph.addTo(glb);
    writeFileSync(file, glb.toBuffer());
}

/** @type {(count: number) => import("../workloads.mjs").Workload} */
function ticks(count) {
    const name = `flow-ticks-${count}`;
    const model = `${name}.glb`;
    return {
        ...viewed(name, model, CAMERA),
        without: ["three"], // it has no KHR_interactivity
        prepare: () => writeModel(model, count),
    };
}

export default [ticks(10), ticks(2000)];
