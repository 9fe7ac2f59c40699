export default async ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    new lib.ArcRotateCamera("camera", -Math.PI / 2, 1.2, 2, lib.Vector3.Zero(), scene).minZ = 0.1;
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const sphere = lib.CreateSphere("sphere", {}, scene);
    sphere.material = new lib.StandardMaterial("orange", scene);
    sphere.material.diffuseColor = new lib.Color3(1, 0.5, 0.1);
    return scene;
};
