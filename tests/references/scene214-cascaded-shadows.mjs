import { addKnotField } from "./knot-field.mjs";

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const green = Object.assign(new lib.StandardMaterial("green", scene), { diffuseColor: lib.Color3.Green() });
    return addKnotField(lib, scene, new lib.StandardMaterial("ground", scene), green);
};
