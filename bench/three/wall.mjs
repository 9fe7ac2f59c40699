// What examples/wall.h makes. Each ball has a material of its own; all of a kind share their nodes, and so a shader.
import { materialReference } from "three/tsl";
import { Mesh } from "three/webgpu";
import { createSphere } from "./props.mjs";
import { freeze, Stage } from "./stage.mjs";

export const phase = /** @type {import("three/webgpu").Node<"float">} */ (
    /** @type {unknown} */ (materialReference("phase", "float"))
);

/** @type {(renderer: import("three/webgpu").WebGPURenderer, count: number, createMaterial: (index: number, color: number[]) => import("three/webgpu").Material) => Stage} */
export function buildWall(renderer, count, createMaterial) {
    const rows = Math.ceil(Math.sqrt(count / 2));
    const columns = rows * 2;
    const stage = new Stage(renderer, { alpha: -1.7, beta: 1.45, radius: rows * 1.9 });
    const geometry = createSphere(1, count > 100 ? 3 : 24);
    const balls = Array.from({ length: count }, (_, i) => {
        const material = createMaterial(i, [((i % 5) + 1) / 5, ((i % 3) + 1) / 3, (i % 7) / 7]);
        const ball = new Mesh(geometry, Object.assign(material, { phase: 0 }));
        ball.position.set((i % columns) - (columns - 1) / 2, Math.floor(i / columns) - (rows - 1) / 2, 0);
        ball.position.multiplyScalar(1.2);
        return freeze(ball);
    });
    stage.addBundle(balls, false);
    let time = 0;
    stage.advance = () => {
        time += 1 / 64;
        for (let i = 0; i < count; i++) balls[i].material.phase = time + (i % 16);
    };
    return stage;
}
