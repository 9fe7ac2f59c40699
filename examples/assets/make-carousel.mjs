// Writes carousel.glb: grey boxes in a heap, and a graph that lays them out, paints them, and lifts one that is clicked.
import { writeFileSync } from "node:fs";
import { floats, GraphWriter, int, TYPES } from "../../tools/flow-graph.mjs";
import { addBox, GlbWriter } from "../../tools/glb.mjs";

const COUNT = 12;
const [glb, graph] = [new GlbWriter(), new GraphWriter()];
const { add, math, set, chain } = graph;

const box = addBox(glb);
const children = Array.from({ length: COUNT }, (_, i) => {
    const material = glb.add("materials", { pbrMetallicRoughness: { metallicFactor: 0, roughnessFactor: 0.6 } });
    return glb.add("nodes", { name: `box ${i}`, mesh: glb.add("meshes", { primitives: [{ ...box, material }] }) });
});
const ring = glb.add("nodes", { name: "ring", children });
glb.add("scenes", { nodes: [ring] });

const start = add("event/onStart");
const loop = add("flow/for", { startIndex: int(0), endIndex: int(COUNT) }, { initialIndex: 0 });
const i = { ...loop, socket: "index" };
const share = math("div", add("type/intToFloat", { a: i }), floats(COUNT));
const angle = math("mul", share, floats(2 * Math.PI));
const turn = add("math/quatFromAxisAngle", { axis: floats(0, 1, 0), angle });
const place = math("mul", math("combine3", math("sin", angle), floats(0), math("cos", angle)), floats(3, 3, 3));
const size = math("combine3", floats(1), math("mix", floats(0.4), floats(2.5), share), floats(0.6));
const color = math("combine4", share, math("abs", math("sin", angle)), math("sub", floats(1), share), floats(1));
chain(start, "out", loop);
chain(
    loop,
    "loopBody",
    set("/nodes/[i]/translation", "float3", { i, value: place }),
    set("/nodes/[i]/rotation", "float4", { i, value: turn }),
    set("/nodes/[i]/scale", "float3", { i, value: size }),
    set("/materials/[i]/pbrMetallicRoughness/baseColorFactor", "float4", { i, value: color }),
);

const outputValueSockets = {
    selectedNode: { type: TYPES.ref },
    selectionRayOrigin: { type: TYPES.float3 },
    selectionPoint: { type: TYPES.float3 },
    controllerIndex: { type: TYPES.int },
    event: { type: TYPES.ref },
};
const selection = { extension: "KHR_node_selectability", outputValueSockets };
const click = add("event/onSelect", {}, { nodeIndex: ring }, selection);
const chosen = { ...click, socket: "selectedNode" };
const now = set("/nodes/{i}/translation", "float3", { i: chosen }, "get");
const easing = { duration: floats(0.4), p1: floats(0.3, 0), p2: floats(0.3, 1) };
const lifted = math("add", now, floats(0, 0.5, 0));
chain(click, "out", set("/nodes/{i}/translation", "float3", { i: chosen, value: lifted, ...easing }, "interpolate"));

graph.addTo(glb, "KHR_node_selectability");
writeFileSync(new URL("carousel.glb", import.meta.url), glb.toBuffer());
