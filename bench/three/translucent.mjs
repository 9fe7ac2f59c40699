import { lattice } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = lattice(count);
    const stage = lightStage(renderer, layout);
    const batch = stage.place(Object.assign(batchOf(layout), { sortObjects: true }));
    Object.assign(batch.material, { transparent: true, opacity: 0.5, depthWrite: false });
    return stage.freezeAll();
};
