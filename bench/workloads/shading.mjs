// Frames whose cost lies in their pixels: a layered material that fills the screen, and many small lights.
import { counted } from "../counted.mjs";
import { sized } from "../sized.mjs";

export default [
    // The difference is Lite's: the gallery holds Kish to Babylon.js on this scene. Lite's film ignores the coat above
    // it, and without an environment its coat dims the base by the eye's angle, not by each light's.
    ...sized("pbr-layers").map((row) => ({ ...row, maxRmse: { lite: 2 } })),
    ...[100, 1000].map((count) => counted("clustered", "clustered-lights", count)),
];
