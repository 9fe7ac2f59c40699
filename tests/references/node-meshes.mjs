import { loadGraph } from "./graphs.mjs";
import { addOrbitCamera } from "./shared.mjs";

const ROWS = 9;
/** `valuesOf` gets a vertex's place across and up, and its index. */
const forVertices = (valuesOf) =>
    Array.from({ length: ROWS * 2 }, (_, i) => valuesOf(i % 2, (i >> 1) / (ROWS - 1), i)).flat();

export default async (context) => {
    const { lib, engine } = context;
    const scene = new lib.Scene(engine);
    Object.assign(addOrbitCamera(lib, scene, -1.5, 1.45, 3.1), { minZ: 1, maxZ: 6 });
    new lib.DirectionalLight("sun", new lib.Vector3(0.6, -0.48, 0.64), scene).intensity = 1.2;
    scene.clipPlane = new lib.Plane(1, 1, 0, -2.4);
    const pose = (position, rotation) =>
        lib.Matrix.Compose(lib.Vector3.One(), lib.Quaternion.FromArray(rotation), lib.Vector3.FromArray(position));

    const material = await loadGraph(context, scene, "ribbon");
    const [skinned, morphed, mirrored, instanced] = [0, 1, 2, 3].map((i) => {
        const ribbon = Object.assign(new lib.Mesh("ribbon", scene), { material });
        Object.assign(new lib.VertexData(), {
            positions: forVertices((across, up) => [across * 0.5 - 0.25, up, 0]),
            normals: forVertices(() => [0, 0, -1]),
            tangents: forVertices(() => [1, 0, 0, 1]),
            uvs: forVertices((across, up) => [across, up]),
            indices: Array.from({ length: ROWS - 1 }, (_, row) => [0, 1, 3, 0, 3, 2].map((at) => row * 2 + at)).flat(),
        }).applyToMesh(ribbon);
        ribbon.position.set(i * 0.7 - 1.6, 0.1, 0);
        return ribbon;
    });

    skinned.skeleton = new lib.Skeleton("skeleton", "skeleton", scene);
    const bones = [0, 1].map((i) => new lib.Bone(`${i}`, skinned.skeleton));
    bones[1].rotationQuaternion = new lib.Quaternion(0.28, 0, 0.28, 0.9182592);
    skinned.setVerticesData(
        "matricesIndices",
        forVertices(() => [0, 1, 0, 0]),
    );
    skinned.setVerticesData(
        "matricesWeights",
        forVertices((_, up) => [1 - up, up, 0, 0]),
    );

    const target = new lib.MorphTarget("ripple", 0.7, scene);
    target.setPositions(forVertices((across, up, i) => [across * 0.5 - 0.25 + (i & 2 ? 0.2 : 0), up, i & 4 ? 0.3 : 0]));
    morphed.morphTargetManager = new lib.MorphTargetManager(scene);
    morphed.morphTargetManager.addTarget(target);

    mirrored.scaling.x = -1;
    instanced.thinInstanceAdd([0, 1, 2].map((i) => pose([i * 0.6, 0, i * 0.2], [0, 0.28, 0, 0.96])));

    const monitor = lib.CreatePlane("monitor", { width: 2, height: 1.1 }, scene);
    monitor.position.y = -0.6;
    monitor.material = await loadGraph(context, scene, "monitor");
    // Babylon.js binds the screen only in post-processes, and the depth only for pixels.
    const depth = scene.enableDepthRenderer().getDepthMap();
    monitor.material.onBindObservable.add(() => {
        const effect = monitor.subMeshes[0].effect;
        effect.setTexture("textureSampler", monitor.material.getBlockByName("screen").texture);
        effect.setTexture("depthSampler", depth);
    });
    return scene;
};
