// Public models that nothing was tuned on, where ../shared has them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { MODEL_RMSE } from "../models.mjs";
import { OUT, PUBLIC_ASSETS } from "../settings.mjs";
import { viewed } from "../viewed.mjs";

/** The file, the camera's distance, and its target. @type {[string, number, number[]][]} */
const VIEWS = [
    ["FlightHelmet/FlightHelmet.gltf", 1, [0, 0.35, 0]],
    ["TeapotsGalore/TeapotsGalore.gltf", 300, [0, 0, 0]],
    ["MetalRoughSpheresNoTextures/MetalRoughSpheresNoTextures.glb", 0.012, [-0.003, 0.003, 0]],
    ["RecursiveSkeletons/RecursiveSkeletons.glb", 200, [0, 55, 0]],
    ["CesiumMan/CesiumMan.glb", 2.2, [0, 0.75, 0]],
];

export default VIEWS.flatMap(([file, radius, target]) => {
    const model = `${PUBLIC_ASSETS}/models/${file}`;
    const row = { ...viewed(`model-${file.split("/")[0]}`, model, [1, 1.1, radius], target), maxRmse: MODEL_RMSE };
    return existsSync(join(OUT, model)) ? [row] : [];
});
