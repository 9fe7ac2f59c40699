import { overdraw } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = overdraw(count);
    const stage = lightStage(renderer, layout);
    stage.place(Object.assign(batchOf(layout), { sortObjects: true }));
    return stage.freezeAll();
};
