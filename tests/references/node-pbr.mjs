import { loadGraph, placeSample } from "./graphs.mjs";
import { openShowroom } from "./showroom.mjs";

export default async (context) => {
    const { scene } = await openShowroom(context);
    for (const [place, name] of ["maps", "coat", "sheen", "film", "brushed", "wax", "glass"].entries())
        placeSample(place, context.lib.CreateSphere(name, {}, scene), await loadGraph(context, scene, name));
    scene.getMeshByName("glass").position.set(0.6, 0, 0.2);
    return scene;
};
