import { addOrbitCamera } from "./shared.mjs";

export default async ({ lib, engine, canvas }) => {
    const scene = new lib.Scene(engine);
    const [top, right] = [3.2, (3.2 * canvas.width) / canvas.height];
    const lens = {
        mode: lib.Camera.ORTHOGRAPHIC_CAMERA,
        orthoTop: top,
        orthoBottom: -top,
        orthoRight: right,
        orthoLeft: -right,
    };
    Object.assign(addOrbitCamera(lib, scene, 1, 1.1, 20, [0, 0.9, 0]), lens);
    new lib.HemisphericLight("sky", new lib.Vector3(0.4, 1, 0.2), scene);

    const wheel = new lib.TransformNode("wheel", scene);
    for (let i = 0; i < 10; i++) {
        let parent = Object.assign(new lib.TransformNode("arm", scene), { parent: wheel });
        parent.rotation.y = (2 * Math.PI * i) / 10;
        parent.scaling.x = i % 2 ? -1 : 1;
        parent.setEnabled(i !== 7);
        for (let k = 0; k < 6; k++) {
            const material = new lib.StandardMaterial("paint", scene);
            Object.assign(material, {
                diffuseColor: new lib.Color3(0.2 + 0.16 * k, 0.7, 0.9 - 0.15 * k),
                alpha: k === 5 ? 0.5 : 1,
            });
            parent = Object.assign(lib.CreateBox("link", { size: 0.6 }, scene), { material, parent });
            parent.position.z = k ? 0.75 : 1.4;
            parent.rotation.set(-0.25, 0.1, 0.2);
            parent.scaling.set(0.9, 0.85, 0.95);
        }
    }
    scene.onBeforeRenderObservable.add(() => (wheel.rotation.y += 0.01));
    return scene;
};
