import { offscreen, SPHERE_SEGMENTS } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";
import { createSphere } from "./props.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = offscreen(count);
    const stage = lightStage(renderer, layout);
    const batch = batchOf(layout, (diameter) => createSphere(diameter, SPHERE_SEGMENTS));
    stage.place(Object.assign(batch, { perObjectFrustumCulled: true, sortObjects: true }));
    return stage.freezeAll();
};
