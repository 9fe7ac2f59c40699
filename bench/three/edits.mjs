// One material serves the whole batch. Each mesh's roughness is the fourth number of its colour.
import { batchColor } from "three/tsl";
import { Vector4 } from "three/webgpu";
import { edits, ROUGHNESS, STEP } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = edits(count);
    const [stage, batch] = [lightStage(renderer, layout), batchOf(layout)];
    Object.assign(batch.material, { roughnessNode: batchColor.a });
    stage.addBundle([batch], false);
    const finishes = layout.colors.map((color) => new Vector4(...color, ROUGHNESS));
    let step = STEP;
    stage.advance = () => {
        step = -step;
        for (let i = 0; i < count; i++) {
            finishes[i].x += step;
            finishes[i].w += step;
            batch.setColorAt(i, finishes[i]);
        }
    };
    return stage.freezeAll();
};
