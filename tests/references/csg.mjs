import createManifold from "/peers/node_modules/manifold-3d/manifold.js";
import { addOrbitCamera, ASSETS } from "./shared.mjs";

export default async ({ lib, engine, url }) => {
    const manifold = await createManifold();
    manifold.setup();
    await lib.InitializeCSG2Async({ manifoldInstance: manifold.Manifold, manifoldMeshInstance: manifold.Mesh });

    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.35, 1.15, 7.5);
    new lib.HemisphericLight("sky", new lib.Vector3(0.4, 1, -0.6), scene);
    const meshes = [lib.CreateBox("box", { size: 2 }, scene), lib.CreateSphere("ball", { diameter: 2.5 }, scene)];
    for (const mesh of meshes) mesh.material = new lib.StandardMaterial(mesh.name, scene);
    meshes[0].material.diffuseTexture = new lib.Texture(url(`${ASSETS}/tile.png`), scene);
    meshes[1].material.diffuseColor = new lib.Color3(1, 0.5, 0.1);

    const [box, ball] = meshes.map((mesh) => lib.CSG2.FromMesh(mesh));
    for (const [i, solid] of [box.subtract(ball), box.intersect(ball), box.add(ball)].entries()) {
        const mesh = solid.toMesh("result", scene, { centerMesh: false });
        mesh.position.x = (i - 1) * 2.9;
        // Babylon.js leaves the normals of what was subtracted pointing into the solid.
        const [normals, indices] = [mesh.getVerticesData("normal"), mesh.getIndices()];
        for (const part of i ? [] : mesh.subMeshes.filter((each) => each.getMaterial().name === "ball")) {
            for (const vertex of new Set(indices.slice(part.indexStart, part.indexStart + part.indexCount))) {
                const [at, normal] = [mesh.getVerticesData("position"), normals].map((data) =>
                    lib.Vector3.FromArray(data, vertex * 3),
                );
                if (at.dot(normal) > 0) normal.negate().toArray(normals, vertex * 3);
            }
        }
        mesh.setVerticesData("normal", normals);
    }
    for (const mesh of meshes) mesh.dispose();
    return scene;
};
