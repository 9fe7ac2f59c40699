import { lattice } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = lattice(count);
    const stage = lightStage(renderer, layout);
    stage.addBundle([batchOf(layout)], true);
    return stage.freezeAll();
};
