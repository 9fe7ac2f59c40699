// Builds a layout of ../lattice.mjs in three.js.
import { PointLight } from "three/webgpu";
import { LAMP_INTENSITY, ROUGHNESS } from "../lattice.mjs";
import { colorOf, createBatch, createBox, finish, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

/** @typedef {import("../lattice.mjs").Layout} Layout */

/** @type {(renderer: import("three/webgpu").WebGPURenderer, layout: Layout) => Stage} */
export function lightStage(renderer, { camera, lamps }) {
    const stage = new Stage(renderer, camera).addSky();
    for (const place of lamps) stage.place(new PointLight(0xffffff, LAMP_INTENSITY), place);
    return stage;
}

/** @type {(layout: Layout, shape?: (size: number) => import("three/webgpu").BufferGeometry) => import("three/webgpu").BatchedMesh} */
export const batchOf = ({ items, colors }, shape = createBox) =>
    createBatch(
        finish([1, 1, 1], ROUGHNESS),
        items.map(({ size, material, position, scaling }) => ({
            geometry: shape(size),
            color: colorOf(colors[material]),
            matrix: placing(position, scaling),
        })),
    );
