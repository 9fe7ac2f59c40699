// An InstancedMesh is culled whole, so the field is cut into tiles.
import * as THREE from "three/webgpu";
import { createBox, createSphere, finish, paint } from "./props.mjs";
import { Stage } from "./stage.mjs";

const TILE_SIDE = 32;

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const stage = new Stage(renderer, { alpha: 1, beta: 0.9, radius: 30 }).addSky();
    let side = 1;
    while (side ** 2 < count) side += 2;
    const kinds = [new THREE.Mesh(createSphere(1, 4), finish()), new THREE.Mesh(createBox(), paint([1, 1, 1], 0))];
    /** @type {Map<number, number[]>} */
    const tiles = new Map();
    for (let i = 0; i < count; i++) {
        const [column, row] = [i % side, i / side].map((cell) => Math.floor(cell / TILE_SIDE));
        const key = (row * side + column) * 2 + (i % 2);
        (tiles.get(key) ?? tiles.set(key, []).get(key))?.push(i);
    }
    const [pose, color] = [new THREE.Object3D(), new THREE.Color()];
    for (const [key, members] of tiles) {
        const { geometry, material } = kinds[key % 2];
        const tile = stage.place(
            Object.assign(new THREE.InstancedMesh(geometry, material, members.length), { static: true }),
        );
        for (const [at, i] of members.entries()) {
            const height = 1 + (i % 5) / (i % 2 ? 2 : 8);
            pose.position.set((i % side) * 2 - side, 0, Math.floor(i / side) * 2 - side);
            pose.rotation.set(0.3, i % 13, 0, "YXZ");
            pose.scale.setScalar(i % 2 ? 1 : height).setY(height);
            pose.updateMatrix();
            tile.setMatrixAt(at, pose.matrix);
            tile.setColorAt(at, color.setRGB(((i % 3) + 1) / 3, ((i % 7) + 1) / 7, ((i % 11) + 1) / 11));
        }
    }
    return stage.freezeAll();
};
