import { mix, output, vec3, vec4 } from "three/tsl";
import { finish, paint } from "./props.mjs";
import { buildWall, phase } from "./wall.mjs";

/** @type {(color: import("three/webgpu").Node<"vec3">) => import("three/webgpu").Node<"vec3">} */
const drain = (color) => mix(color, vec3(color.dot(vec3(0.3, 0.59, 0.11))), phase.sin().mul(0.5).add(0.5));

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    // The plug-in works on encoded colour, and three.js encodes after this node.
    const outputs = [drain(output.rgb), drain(output.rgb.pow(1 / 2.2)).pow(2.2)].map((color) => vec4(color, 1));
    const stage = buildWall(renderer, count, (i, color) =>
        Object.assign(i % 2 ? finish(color, 0.4) : paint(color), { outputNode: outputs[i % 2] }),
    );
    return stage.addSky(1, [0, 1, -0.5]).freezeAll();
};
