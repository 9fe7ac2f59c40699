import { mix, output, vec3, vec4 } from "three/tsl";
import { finish, paint } from "./props.mjs";
import { buildWall } from "./wall.mjs";

/** @type {(color: import("./wall.mjs").Color, phase: import("./wall.mjs").Phase) => import("./wall.mjs").Color} */
const drain = (color, phase) => mix(color, vec3(color.dot(vec3(0.3, 0.59, 0.11))), phase.sin().mul(0.5).add(0.5));

/** @type {import("./wall.mjs").Kind} */
const standard = (colorNode, phase) =>
    Object.assign(paint(), { colorNode, outputNode: vec4(drain(output.rgb, phase), 1) });

/** The plug-in works on encoded colour, and three.js encodes after this node. @type {import("./wall.mjs").Kind} */
const physical = (colorNode, phase) =>
    Object.assign(finish([1, 1, 1], 0.4), {
        colorNode,
        outputNode: vec4(drain(output.rgb.pow(1 / 2.2), phase).pow(2.2), 1),
    });

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) =>
    buildWall(renderer, count, (i) => (i % 2 ? physical : standard))
        .addSky(1, [0, 1, -0.5])
        .freezeAll();
