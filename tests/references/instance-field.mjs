import { addOrbitCamera, createPbr } from "./shared.mjs";

export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const [count, side] = [10000, 101];
    addOrbitCamera(lib, scene, 1, 0.9, 30);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const meshes = [lib.CreateSphere("ball", { segments: 4 }, scene), lib.CreateBox("box", { size: 1 }, scene)];
    meshes[0].material = createPbr(lib, scene, [1, 1, 1], { metallic: 0, roughness: 0.5 });
    meshes[1].material = new lib.StandardMaterial("standard", scene);
    meshes[1].material.specularColor = lib.Color3.Black();
    meshes.forEach((mesh, first) => {
        const [matrices, colors] = [[], []];
        for (let i = first; i < count; i += 2) {
            const matrix = lib.Matrix.Compose(
                first ? new lib.Vector3(1, 1 + (i % 5) / 2, 1) : lib.Vector3.One().scale(1 + (i % 5) / 8),
                lib.Quaternion.FromEulerAngles(0.3, i % 13, 0),
                new lib.Vector3((i % side) * 2 - side, 0, Math.floor(i / side) * 2 - side),
            );
            matrices.push(...matrix.asArray());
            colors.push(((i % 3) + 1) / 3, ((i % 7) + 1) / 7, ((i % 11) + 1) / 11, 1);
        }
        mesh.thinInstanceSetBuffer("matrix", new Float32Array(matrices), 16);
        mesh.thinInstanceSetBuffer("color", new Float32Array(colors), 4);
    });
    return scene;
};
