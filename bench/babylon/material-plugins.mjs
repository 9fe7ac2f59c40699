// The gallery's `material-plugins`, in Babylon.js.
import { BlockPlugin } from "./block.mjs";
import { addSky, createFinish, createPaint } from "./props.mjs";
import { buildWall } from "./wall.mjs";

/** @type {(lit: string) => Record<string, string>} */
const drain = (lit) => ({
    CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR: `
        let grey = vec3f(dot(${lit}.rgb, vec3f(0.3, 0.59, 0.11)));
        ${lit} = vec4f(mix(${lit}.rgb, grey, 0.5 + 0.5 * sin(own.values.x)), ${lit}.a);`,
});

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const wall = buildWall(engine, count, (scene, i, color) => {
        const material = i % 2 ? createFinish(scene, color, 0.4) : createPaint(scene, color);
        return { material, block: new BlockPlugin(material, drain(i % 2 ? "finalColor" : "color")).block };
    });
    addSky(wall, 1, [0, 1, -0.5]);
    return wall;
};
