import { loadGraph, placeSample } from "./graphs.mjs";
import { addOrbitCamera } from "./shared.mjs";

export default async (context) => {
    const { lib, engine } = context;
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -1.5, 1.45, 3.1);
    for (const [place, name] of ["maths", "curves", "colors", "noise", "textures", "spaces"].entries()) {
        const sample =
            place === 4
                ? lib.CreateSphere(name, {}, scene)
                : lib.CreatePlane(name, { width: 1.2, height: 1.05 }, scene);
        placeSample(place, sample, await loadGraph(context, scene, name));
    }
    return scene;
};
