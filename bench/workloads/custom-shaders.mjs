// Many meshes, each with a material of its own in the user's WGSL, one of whose uniforms changes in every frame.
import { counted } from "../counted.mjs";

export default ["shader-materials", "material-plugins"].flatMap((scene) =>
    [18, 2000].map((count) => counted(scene, scene, count)),
);
