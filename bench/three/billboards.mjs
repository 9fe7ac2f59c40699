// three.js does not sort the instances of a Sprite, so its radix sort orders them here.
import { radixSort } from "three/addons/utils/SortUtils.js";
import { InstancedBufferAttribute, Vector3 } from "three/webgpu";
import { scatter } from "../scatter.mjs";
import { createSprites } from "./sprite-sheet.mjs";
import { Stage } from "./stage.mjs";

const DEEPEST = 10; // from the world's zero

/** @type {import("./stage.mjs").Build} */
export default async (renderer, { count }) => {
    const stage = new Stage(renderer, { alpha: -1, beta: 1.15, radius: 12, target: [0, 1, 0], near: 0.5, far: 500 });
    stage.scene.matrix.identity();
    stage.background.setRGB(0.05, 0.05, 0.08);
    const cloud = Array.from({ length: count }, (_, i) => {
        const position = new Vector3(scatter(i, 0) * 6 - 3, scatter(i, 1) * 2 + 1.5, 3 - scatter(i, 2) * 6);
        return { position, turn: -(i % 7), frame: i % 2 ? 7 : i % 4, depth: 0 };
    });
    const [places, frames] = [4, 1].map(
        (width) => new InstancedBufferAttribute(new Float32Array(count * width), width),
    );
    stage.place(await createSprites(places, frames, count > 1000 ? 0.03 : 1)).material.opacity = 0.8;

    const ahead = new Vector3();
    const order = { reversed: true, aux: [...cloud], get: (/** @type {{depth: number}} */ { depth }) => depth };
    stage.advance = () => {
        stage.camera.getWorldDirection(ahead);
        for (const sprite of cloud) sprite.depth = ((sprite.position.dot(ahead) / DEEPEST + 1) * 2 ** 29) | 0;
        radixSort(cloud, order);
        for (let i = 0; i < count; i++) {
            const { position, turn, frame } = cloud[i];
            places.setXYZW(i, position.x, position.y, position.z, turn);
            frames.setX(i, frame);
        }
        places.needsUpdate = frames.needsUpdate = true;
    };
    return stage.freezeAll();
};
