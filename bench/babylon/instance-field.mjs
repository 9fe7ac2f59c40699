// The gallery's `instance-field`, in Babylon.js. It culls a mesh's thin instances all together, so they go in tiles.
import * as lib from "@babylonjs/core";
import { createFinish, createLitScene, createPaint, place } from "./props.mjs";
import { bundleEach } from "./speed.mjs";

const TILE_CELLS = 64;

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const scene = createLitScene(engine, 1, 0.9, 30);
    let side = 1;
    while (side ** 2 < count) side += 2;

    /** @type {Map<string, {isBox: boolean, matrices: number[], colors: number[]}>} */
    const tiles = new Map();
    for (let i = 0; i < count; i++) {
        const [column, row, isBox] = [i % side, Math.floor(i / side), i % 2 === 1];
        const key = [Math.floor(column / TILE_CELLS), Math.floor(row / TILE_CELLS), isBox].join();
        const tile = tiles.get(key) ?? { isBox, matrices: [], colors: [] };
        tiles.set(key, tile);
        const matrix = lib.Matrix.Compose(
            isBox ? new lib.Vector3(1, 1 + (i % 5) / 2, 1) : new lib.Vector3().setAll(1 + (i % 5) / 8),
            lib.Quaternion.FromEulerAngles(0.3, i % 13, 0),
            new lib.Vector3(column * 2 - side, 0, row * 2 - side),
        );
        tile.matrices.push(...matrix.asArray());
        tile.colors.push(((i % 3) + 1) / 3, ((i % 7) + 1) / 7, ((i % 11) + 1) / 11, 1);
    }

    const [finish, paint] = [createFinish(scene, [1, 1, 1]), createPaint(scene, [1, 1, 1], 0)];
    for (const { isBox, matrices, colors } of tiles.values()) {
        const mesh = isBox ? lib.CreateBox("boxes", {}, scene) : lib.CreateSphere("balls", { segments: 4 }, scene);
        place(mesh, isBox ? paint : finish).thinInstanceSetBuffer("matrix", Float32Array.from(matrices));
        mesh.thinInstanceSetBuffer("color", Float32Array.from(colors), 4);
    }
    return bundleEach(scene);
};
