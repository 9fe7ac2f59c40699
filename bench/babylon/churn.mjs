// Each box is a thin instance of its material's cube. Instances that are nodes take longer.
import * as lib from "@babylonjs/core";
import { lattice } from "../lattice.mjs";
import { openLattice } from "./lattice.mjs";
import { place } from "./props.mjs";
import { bundleEach } from "./speed.mjs";

/** @type {import("./lattice.mjs").Build} */
export default (engine, { count }) => {
    const layout = lattice(count);
    const { scene, materials } = openLattice(engine, layout);
    const pools = materials.map((material) => {
        const cube = Object.assign(place(lib.CreateBox("cube"), material), { doNotSyncBoundingInfo: true });
        const matrices = new Float32Array(Math.ceil(count / materials.length) * 16);
        cube.thinInstanceSetBuffer("matrix", matrices, 16, false);
        return { cube, matrices, members: /** @type {number[]} */ ([]), isChanged: false };
    });

    function add(/** @type {number} */ index) {
        const { size, material, position } = layout.items[index];
        const pool = pools[material];
        pool.matrices.set([size, 0, 0, 0, 0, size, 0, 0, 0, 0, size, 0, ...position, 1], pool.members.length * 16);
        pool.members.push(index);
        pool.isChanged = true;
    }
    function remove(/** @type {number} */ index) {
        const pool = pools[layout.items[index].material];
        const [slot, last] = [pool.members.indexOf(index), pool.members.length - 1];
        pool.matrices.copyWithin(slot * 16, last * 16, last * 16 + 16);
        pool.members[slot] = pool.members[last];
        pool.members.pop();
        pool.isChanged = true;
    }
    layout.items.forEach((_, index) => add(index));

    let next = 0;
    scene.onBeforeRenderObservable.add(() => {
        for (let left = Math.floor(count / 20); left; left--, next = (next + 1) % count) {
            remove(next);
            add(next);
        }
        for (const pool of pools.filter(({ isChanged }) => isChanged)) {
            pool.cube.thinInstanceCount = pool.members.length;
            pool.cube.thinInstanceBufferUpdated("matrix");
            pool.isChanged = false;
        }
    });
    return bundleEach(scene, { culls: false });
};
