import * as THREE from "three/webgpu";
import { ripples } from "../ripples.mjs";
import { createGround, paint } from "./props.mjs";
import { freeze, Stage } from "./stage.mjs";

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const side = Math.ceil(Math.sqrt(count));
    const stage = new Stage(renderer, { alpha: -1.2, beta: 1, radius: side * 1.6 });
    stage.addSun([1, -1, 0.5], Math.PI);
    const [flat, material] = [createGround(1, Math.floor(512 / side) - 1), paint()];
    const sheets = Array.from({ length: count }, (_, i) => {
        const sheet = new THREE.Mesh(flat.clone(), material);
        sheet.position.set(((i % side) - (side - 1) / 2) * 1.1, 0, (Math.floor(i / side) - (side - 1) / 2) * 1.1);
        return freeze(sheet);
    });
    stage.addBundle(sheets, false);

    const poses = ripples(flat.attributes.position.array);
    let frame = 0;
    stage.advance = () => {
        const pose = poses[frame++ % poses.length];
        for (const { geometry } of sheets) {
            const { position, normal } = /** @type {Record<string, THREE.BufferAttribute>} */ (geometry.attributes);
            [position.array, normal.array] = [pose.positions, pose.normals];
            position.needsUpdate = normal.needsUpdate = true;
        }
    };
    return stage.freezeAll();
};
