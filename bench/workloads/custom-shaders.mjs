// Many meshes, each with a material of its own in the user's WGSL, one of whose uniforms changes in every frame.
// three.js is quicker with instances that have attributes for those values, and so has that.
import { counted } from "../counted.mjs";

const COUNTS = [18, 2000];

export default [
    ...COUNTS.map((count) => counted("shader-materials", "shader-materials", count)),
    // In three.js the light from the sky makes no highlights.
    ...COUNTS.map((count) => ({ ...counted("material-plugins", "material-plugins", count), maxRmse: { three: 12 } })),
];
