import { loadGraph, placeSample } from "./graphs.mjs";
import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const { scene } = await openShowroom(context);
    for (const [place, name] of ["parallax", "relief", "mirrors", "layers", "clear", "suede"].entries())
        placeSample(place, context.lib.CreateSphere(name, {}, scene), await loadGraph(context, scene, name));
    scene.getMeshByName("mirrors").scaling.set(1.2, 1.1, 0.7);
    return scene;
};
