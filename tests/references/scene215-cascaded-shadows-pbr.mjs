import { addKnotField } from "./knot-field.mjs";
import { createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const ground = createPbr(lib, scene, [0.6, 0.6, 0.6], { metallic: 0, roughness: 0.9 });
    return addKnotField(lib, scene, ground, createPbr(lib, scene, [0.1, 0.7, 0.15], { metallic: 0.1, roughness: 0.5 }));
};
