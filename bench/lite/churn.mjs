import { cloneTransformNode, createBox, onBeforeRender, removeFromScene } from "@babylonjs/lite";
import { lattice } from "../lattice.mjs";
import { buildLattice } from "./lattice.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const cube = createBox(engine, 1);
    const { scene, meshes, put } = buildLattice(engine, lattice(count), {
        shape(size) {
            const box = /** @type {import("@babylonjs/lite").Mesh} */ (cloneTransformNode(cube));
            box.scaling.set(size, size, size);
            return box;
        },
    });
    let next = 0;
    onBeforeRender(scene, () => {
        for (let left = Math.floor(count / 20); left; left--, next = (next + 1) % count) {
            removeFromScene(scene, meshes[next]);
            put(next);
        }
    });
    return scene;
};
