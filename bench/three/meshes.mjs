import { lattice } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";
import { bob } from "./props.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = lattice(count);
    const [stage, batch] = [lightStage(renderer, layout), batchOf(layout)];
    stage.addBundle([batch], false);
    stage.advance = bob(batch, 0.01);
    return stage.freezeAll();
};
