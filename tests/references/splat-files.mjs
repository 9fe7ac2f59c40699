import { ASSETS, addOrbitCamera } from "./shared.mjs";
import { settleOrder } from "./splat-order.mjs";

// Babylon.js needs further libraries for SPZ 4 and for ZIP, so it gets the same data as SPZ 3 and as a folder.
const FILES = [
    "ring.splat",
    "ring.ply",
    "ring.compressed.ply",
    "ring-v2.spz",
    "ring-v3.spz",
    "ring/meta.json",
    "ring/meta.json",
    "ring.glb",
];

export default async ({ lib, engine, url }) => {
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -Math.PI / 2, Math.PI / 2, 11);
    for (const [i, file] of FILES.entries()) {
        const pluginOptions = { splat: { spzLibraryUrl: "" } };
        const { meshes } = await lib.ImportMeshAsync(url(`${ASSETS}/splats/${file}`), scene, { pluginOptions });
        if (file.endsWith(".spz")) meshes[0].scaling.set(1, 1, -1); // as its specification has it, with Y up
        const root = (meshes[0].parent = new lib.TransformNode("root", scene));
        root.rotation.set(0.5, i * 0.9, 0);
        root.position.set(((i % 4) - 1.5) * 3.8, i < 4 ? 1.9 : -1.9, 0);
    }
    return settleOrder(engine, scene);
};
