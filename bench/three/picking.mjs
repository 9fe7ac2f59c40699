// Rays go through three-mesh-bvh. The pick on the GPU draws one pixel of ids, as three.js's own example does.
import { acceleratedRaycast, MeshBVH } from "three-mesh-bvh";
import * as THREE from "three/webgpu";
import { createBatch, createBox, createSphere, finish, placing } from "./props.mjs";
import { Stage } from "./stage.mjs";

const [SIDE, PIXEL] = [32, [300, 250]];
const [ACROSS, UP] = [new THREE.Vector3(1, 0, 0), new THREE.Vector3(0, 1, 0)];

/** @type {(renderer: THREE.WebGPURenderer, stage: Stage, parts: Parameters<typeof createBatch>[1]) => () => void} */
function createPixelPicker(renderer, { camera, orbit }, parts) {
    const ids = new Stage(renderer, orbit);
    const numbered = parts.map((part, i) => ({
        ...part,
        color: new THREE.Color().setHex(i + 1, THREE.LinearSRGBColorSpace),
    }));
    ids.place(
        Object.assign(createBatch(new THREE.MeshBasicNodeMaterial(), numbered), { perObjectFrustumCulled: true }),
    );
    const [pixel, { width, height }] = [new THREE.RenderTarget(1, 1), renderer.domElement];
    return () => {
        camera.setViewOffset(width, height, PIXEL[0], PIXEL[1], 1, 1);
        renderer.setRenderTarget(pixel);
        renderer.render(ids.scene, camera);
        renderer.setRenderTarget(null);
        camera.clearViewOffset();
        void renderer.readRenderTargetPixelsAsync(pixel, 0, 0, 1, 1);
    };
}

/** @type {import("./stage.mjs").Build} */
export default (renderer, { count }) => {
    const stage = new Stage(renderer, { alpha: -1.2, beta: 1, radius: 30 }).addSky();
    const [ball, box] = [createSphere(9, 128), createBox(0.9)];
    const parts = Array.from({ length: SIDE * SIDE }, (_, i) => ({
        geometry: /** @type {THREE.BufferGeometry} */ (box),
        matrix: placing([(i % SIDE) - SIDE / 2, (i % 7) * 0.1, Math.floor(i / SIDE) - SIDE / 2]),
    }));
    parts.push({ geometry: ball, matrix: new THREE.Matrix4() });
    stage.addBundle([createBatch(finish([0.6, 0.6, 0.6]), parts)], true);
    const pins = stage.place(new THREE.InstancedMesh(createBox(), finish([1, 0.2, 0]), count));
    pins.frustumCulled = false;

    ball.boundsTree = new MeshBVH(ball);
    const targets = parts.map(({ geometry, matrix }) =>
        Object.assign(new THREE.Mesh(geometry), { matrixWorld: matrix }),
    );
    targets[SIDE * SIDE].raycast = acceleratedRaycast;
    const raycaster = Object.assign(new THREE.Raycaster(new THREE.Vector3(0, 20, 0)), { firstHitOnly: true });
    const pickPixel = createPixelPicker(renderer, stage, parts);
    const [x, z, pose] = [new THREE.Vector3(), new THREE.Vector3(), new THREE.Matrix4()];
    stage.advance = () => {
        pickPixel();
        pins.instanceMatrix.array.fill(0);
        for (let i = 0; i < count; i++) {
            const [reach, turn] = [(14 * (i + 0.5)) / count, i * 2.4];
            raycaster.ray.direction.set(Math.cos(turn) * reach, -20, Math.sin(turn) * reach).normalize();
            const [hit] = raycaster.intersectObjects(targets, false);
            const y = hit?.normal?.normalize();
            if (!y) continue;
            x.crossVectors(Math.abs(y.y) < 0.9 ? UP : ACROSS, y).setLength(0.2);
            pins.setMatrixAt(
                i,
                pose.makeBasis(x, y, z.crossVectors(x, y)).setPosition(hit.point.addScaledVector(y, 0.5)),
            );
        }
        pins.instanceMatrix.needsUpdate = true;
    };
    return stage.freezeAll();
};
