// A batch has one roughness, so these are meshes.
import { edits, STEP } from "../lattice.mjs";
import { lightStage, meshesOf } from "./lattice.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = edits(count);
    const [stage, meshes] = [lightStage(renderer, layout), meshesOf(layout)];
    stage.addBundle(meshes, false);
    let step = STEP;
    stage.advance = () => {
        step = -step;
        for (const { material } of meshes) {
            material.color.r += step;
            material.roughness += step;
        }
    };
    return stage.freezeAll();
};
