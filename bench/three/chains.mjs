// A batch has no hierarchy, so a tree of empty objects places its meshes.
import { Object3D } from "three/webgpu";
import { chains, STEP } from "../lattice.mjs";
import { batchOf, lightStage } from "./lattice.mjs";
import { freeze } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const layout = chains(count);
    const [stage, batch] = [lightStage(renderer, layout), batchOf(layout)];
    stage.addBundle([batch], false);
    const nodes = layout.items.map(() => new Object3D());
    for (const [i, { position, parent }] of layout.items.entries()) {
        nodes[i].position.fromArray(position);
        if (parent !== undefined) nodes[parent].add(freeze(nodes[i]));
    }
    const roots = nodes.filter(({ parent }) => !parent);
    let step = STEP;
    stage.advance = () => {
        step = -step;
        for (const root of roots) root.translateY(step).updateMatrixWorld();
        for (let i = 0; i < count; i++) batch.setMatrixAt(i, nodes[i].matrixWorld);
    };
    return stage.freezeAll();
};
