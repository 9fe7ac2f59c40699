import { ELAPSED } from "./character.mjs";
import { addOrbitCamera, createPbr } from "./shared.mjs";

export default ({ lib, engine }) => {
    const { Animation, Color3, Quaternion } = lib;
    const scene = new lib.Scene(engine);
    addOrbitCamera(lib, scene, -Math.PI / 2, 1.3, 5.5);
    new lib.HemisphericLight("light", lib.Vector3.Up(), scene);
    ["step", "linear", "spline"].forEach((kind, i) => {
        const sample = (type, values, slopes) => {
            const animation = new Animation("hop", "value", 1, type);
            const interpolation = kind === "step" ? lib.AnimationKeyInterpolation.STEP : undefined;
            const tangents = (frame) => slopes && { inTangent: slopes[frame], outTangent: slopes[frame] };
            animation.setKeys(values.map((value, frame) => ({ frame, value, interpolation, ...tangents(frame) })));
            return animation.evaluate(0.5 + ELAPSED);
        };
        const [red, blue] = [new Color3(0.9, 0.1, 0.05), new Color3(0.05, 0.3, 0.9)];
        const [still, turned] = [Quaternion.Identity(), new Quaternion(0.5, 0.5, 0.5, 0.5)];
        const box = lib.CreateBox("box", { size: 1 }, scene);
        box.position.x = i * 2 - 2;
        box.position.y = sample(Animation.ANIMATIONTYPE_FLOAT, [-1, 1, -1], kind === "spline" && [4, 0, -4]);
        box.rotationQuaternion = sample(Animation.ANIMATIONTYPE_QUATERNION, [still, turned, still]);
        const color = sample(Animation.ANIMATIONTYPE_COLOR3, [red, blue, red]);
        box.material = createPbr(lib, scene, color.asArray(), { metallic: 0 });
    });
    return scene;
};
