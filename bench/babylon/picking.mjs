// The gallery's `picking`, in Babylon.js, with octrees over the boxes and within the sphere. What is under
// the pointer is found with one more ray: its GPUPicker takes ten times as long, and answers every other frame.
import * as lib from "@babylonjs/core";
import { createFinish, createLitScene, place } from "./props.mjs";
import { snapshot } from "./speed.mjs";

const [SIDE, SPHERE_PARTS] = [32, 2048];

/** @type {(point: lib.Vector3, normal: lib.Vector3) => number[]} */
function standOn(point, normal) {
    const x = (Math.abs(normal.y) < 0.9 ? lib.Vector3.UpReadOnly : lib.Vector3.RightReadOnly).cross(normal).normalize();
    const axes = [x.scale(0.2), normal, x.cross(normal).scaleInPlace(0.2)];
    return [...axes.flatMap(({ x, y, z }) => [x, y, z, 0]), ...normal.scale(0.5).addInPlace(point).asArray(), 1];
}

/** @type {(scene: lib.Scene, meshes: lib.AbstractMesh[]) => (ray: lib.Ray) => lib.PickingInfo | undefined} */
function createCaster(scene, meshes) {
    const octree = new lib.Octree(lib.Octree.CreationFuncForMeshes, 16, 4);
    const { min, max } = scene.getWorldExtends();
    octree.update(min, max, meshes);
    return (ray) => {
        const { data, length } = octree.intersectsRay(ray);
        let nearest;
        for (let i = 0; i < length; i++) {
            const { minimumWorld, maximumWorld } = data[i].getBoundingInfo().boundingBox;
            if (!ray.intersectsBoxMinMax(minimumWorld, maximumWorld)) continue;
            const hit = ray.intersectsMesh(data[i]);
            // Where its octree offers no part, a mesh reports a hit without a face.
            if (hit.faceId >= 0 && hit.distance < (nearest?.distance ?? Infinity)) nearest = hit;
        }
        return nearest;
    };
}

/** @type {(engine: lib.WebGPUEngine, settings: {count: number}) => lib.Scene} */
export default (engine, { count }) => {
    const scene = createLitScene(engine, -1.2, 1, 30);
    const material = createFinish(scene, [0.6, 0.6, 0.6]);
    const ball = place(lib.CreateSphere("ball", { diameter: 9, segments: 128 }, scene), material);
    const boxes = Array.from({ length: SIDE * SIDE }, (_, i) => {
        const position = [(i % SIDE) - SIDE / 2, (i % 7) * 0.1, Math.floor(i / SIDE) - SIDE / 2];
        return place(lib.CreateBox("box", { size: 0.9 }, scene), material, position);
    });
    // Each part would be a draw, so the rays meet an unseen copy.
    const parts = Object.assign(ball.clone("parts"), { isVisible: false });
    parts.subdivide(SPHERE_PARTS);
    parts.createOrUpdateSubmeshesOctree(16, 4);
    const cast = createCaster(scene, [parts, ...boxes]);

    const pins = place(lib.CreateBox("pins", {}, scene), createFinish(scene, [1, 0.2, 0]));
    const matrices = new Float32Array(count * 16);
    Object.assign(pins, { doNotSyncBoundingInfo: true, alwaysSelectAsActiveMesh: true });
    pins.thinInstanceSetBuffer("matrix", matrices, 16, false);

    const ray = new lib.Ray(new lib.Vector3(0, 20, 0), new lib.Vector3());
    scene.onBeforeRenderObservable.add(() => {
        cast(scene.createPickingRay(300, 250, null, scene.activeCamera));
        matrices.fill(0);
        for (let i = 0; i < count; i++) {
            const [reach, turn] = [(14 * (i + 0.5)) / count, i * 2.4];
            ray.direction.set(Math.cos(turn) * reach, -20, Math.sin(turn) * reach).normalize();
            const hit = cast(ray);
            const normal = hit?.getNormal(true);
            if (hit?.pickedPoint && normal) matrices.set(standOn(hit.pickedPoint, normal), i * 16);
        }
        pins.thinInstanceBufferUpdated("matrix");
    });
    return snapshot(scene);
};
