// Writes examples/assets/yard.babylon with Babylon.js's own serializer. `make references` installs Babylon.js.
import { readFileSync, writeFileSync } from "node:fs";
import * as lib from "../.toolchain/babylon/node_modules/@babylonjs/core/index.js";

const { Animation, Color3, Matrix, Vector3 } = lib;
const ASSETS = new URL("../examples/assets/", import.meta.url);
const scene = new lib.Scene(new lib.NullEngine());
scene.getEngine().getCaps().instancedArrays = true;
Object.assign(scene, { ambientColor: new Color3(0.5, 0.5, 1), clearColor: new lib.Color4(0.5, 0.6, 0.7, 1) });
Object.assign(scene, { fogMode: lib.Scene.FOGMODE_EXP, fogDensity: 0.02, fogColor: new Color3(0.5, 0.6, 0.7) });
new lib.FreeCamera("spare", new Vector3(0, 9, 0), scene);
scene.activeCamera = new lib.ArcRotateCamera("orbit", -1.4, 1.15, 7.5, new Vector3(0, 0.4, 0), scene);
scene.activeCamera.getViewMatrix();

const standard = (name, settings) => Object.assign(new lib.StandardMaterial(name, scene), settings);
const place = (mesh, material, ...position) => Object.assign(mesh, { material, position: Vector3.FromArray(position) });
function animate(property, type, keys) {
    const animation = new Animation(property, property, 30, type, Animation.ANIMATIONLOOPMODE_CYCLE);
    animation.setKeys(keys);
    return animation;
}

const floor = place(lib.CreateGround("floor", { width: 9, height: 6 }), standard("floor"), 0, 0, 0);

// A crate of three materials, with instances, one of which carries a flag.
const faces = new lib.MultiMaterial("faces", scene);
faces.subMaterials = [
    standard("label"),
    standard("red", { diffuseColor: new Color3(0.8, 0.1, 0.1), ambientColor: new Color3(0.2, 0.2, 0.6) }),
    null,
];
const crate = place(lib.CreateBox("crate"), faces, -3, 0.5, -1);
crate.subMeshes = [];
[0, 1, 2].forEach((face) => new lib.SubMesh(face, 0, 24, face * 12, 12, crate));
crate.rotation.y = 0.6;
const stacked = Object.assign(crate.createInstance("stacked"), { parent: crate, position: new Vector3(0, 0.8, 0) });
stacked.scaling.setAll(0.6);
place(lib.CreatePlane("flag"), standard("flag", { backFaceCulling: false }), 0, 1.1, 0).parent = stacked;

// A lid that swings about its edge, below a parent that is not drawn.
const hinge = Object.assign(lib.CreateBox("hinge"), { isVisible: false, position: new Vector3(-1, 0.3, -1.5) });
const lid = place(lib.CreateBox("lid", { height: 0.1 }), standard("mirror", { diffuseColor: Color3.Black() }), 0, 0, 0);
lid.parent = hinge;
lid.setPivotPoint(new Vector3(-0.5, 0, 0));
lid.animations = [
    animate("rotation.z", Animation.ANIMATIONTYPE_FLOAT, [
        { frame: 0, value: 0.5, outTangent: 0.1 },
        { frame: 60, value: 0.5, inTangent: -0.02 },
    ]),
];
lib.CreateBox("disabled", { size: 3 }).setEnabled(false);

// A post that two bones bend.
const post = lib.CreateCylinder("post", { diameter: 0.4, subdivisions: 4, tessellation: 8 });
place(post, standard("post", { diffuseColor: new Color3(0.9, 0.7, 0.2) }), 0.8, 1, 0.5);
post.skeleton = new lib.Skeleton("bones", "bones", scene);
const foot = new lib.Bone("foot", post.skeleton, null, Matrix.Translation(0, -1, 0));
const knee = new lib.Bone("knee", post.skeleton, foot, Matrix.Translation(0, 1, 0));
const bend = (frame, angle) => ({ frame, value: Matrix.RotationZ(angle).multiply(Matrix.Translation(0, 1, 0)) });
knee.animations = [animate("_matrix", Animation.ANIMATIONTYPE_MATRIX, [bend(0, 0.7), bend(15, -0.7), bend(30, 0.7)])];
post.skeleton.createAnimationRange("wave", 0, 30);
const heights = Array.from(post.getVerticesData("position")).filter((_, i) => i % 3 === 1);
post.setVerticesData(
    "matricesIndices",
    heights.flatMap(() => [0, 1, 0, 0]),
);
post.setVerticesData(
    "matricesWeights",
    heights.flatMap((y) => [(1 - y) / 2, (1 + y) / 2, 0, 0]),
);

const glaze = Object.assign(new lib.PBRMaterial("glaze", scene), { metallic: 0.2, roughness: 0.4 });
glaze.albedoColor = new Color3(0.1, 0.5, 0.2);
const ball = place(lib.CreateSphere("ball", { segments: 5 }), glaze, 2.8, 0.5, -1);
const twin = Object.assign(ball.clone("twin"), { material: standard("dimpled"), position: new Vector3(1.3, 0.5, -2) });
const veil = place(lib.CreatePlane("veil", { size: 1.6 }), standard("veil"), 2.8, 1, 1);
veil.setVerticesData("color", [1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0.1, 1, 1, 1, 0.1]);
veil.hasVertexAlpha = true;

// A tail whose bone follows a transform node, as those of a converted glTF file do.
const tail = place(lib.CreateBox("tail", { size: 0.3, height: 1.2 }), standard("tail"), -1.2, 0.8, 1.5);
tail.skeleton = new lib.Skeleton("linked", "linked", scene);
const driver = Object.assign(new lib.TransformNode("driver", scene), {
    parent: tail,
    position: new Vector3(0, 0.4, 0),
});
driver.rotationQuaternion = lib.Quaternion.RotationAxis(Vector3.Forward(), 0.8);
new lib.Bone("base", tail.skeleton, null, Matrix.Identity()).linkTransformNode(driver);
tail.setVerticesData("matricesIndices", Array(24 * 4).fill(0));
tail.setVerticesData("matricesWeights", Array(24).fill([1, 0, 0, 0]).flat());

// Coloured pegs as thin instances, and a wire above them.
const pegs = place(lib.CreateBox("pegs", { size: 0.25 }), standard("pegs"), -2.2, 0.2, -2.6);
const places = [0, 1, 2].flatMap((i) => [...Matrix.RotationY(i).multiply(Matrix.Translation(i * 0.8, 0, 0)).m]);
pegs.thinInstanceSetBuffer("matrix", new Float32Array(places));
pegs.thinInstanceSetBuffer("color", new Float32Array([1, 0.2, 0.2, 1, 0.2, 1, 0.2, 1, 0.2, 0.2, 1, 1]), 4);
const points = [new Vector3(-2.2, 2.2, 0), new Vector3(0, 2.4, 0), new Vector3(2, 2.2, 1)];
lib.CreateLines("wire", { points }).color = new Color3(0.8, 0.2, 0.2);

new lib.HemisphericLight("sky", Vector3.Up(), scene).intensity = 0.4;
const sun = new lib.DirectionalLight("sun", new Vector3(0.5, -1, 0.8), scene);
sun.intensity = 0.6;
sun.excludedMeshes.push(floor);
const arm = Object.assign(new lib.TransformNode("arm", scene), { position: new Vector3(0, 4, 0) });
arm.rotation.z = -0.3;
const spot = new lib.SpotLight("spot", Vector3.Zero(), Vector3.Down(), 1.2, 8, scene);
Object.assign(spot, { parent: arm, shadowMaxZ: 10 });
const shadows = new lib.ShadowGenerator(512, spot);
[lid, tail, post].forEach((caster) => shadows.addShadowCaster(caster));
floor.receiveShadows = true;
Object.assign(new lib.PointLight("lamp", new Vector3(2, 1, -4), scene), {
    diffuse: new Color3(1, 0.3, 0),
    range: 6,
}).includedOnlyMeshes.push(twin);

// The serializer writes neither images, without a GPU, nor what is playing.
const file = lib.SceneSerializer.Serialize(scene);
const named = (list, name) => list.find((item) => item.name === name);
const base64String = `data:image/png;base64,${readFileSync(new URL("tile.png", ASSETS), "base64")}`;
const extensions = ["px", "py", "pz", "nx", "ny", "nz"].map((face) => `/${face}.png`);
named(file.materials, "floor").diffuseTexture = {
    name: "tile.png",
    uScale: 3,
    vScale: 2,
    vOffset: 0.2,
    wAng: 0.3,
    wrapU: 2,
};
named(file.materials, "label").diffuseTexture = { name: "label", base64String, invertY: false, samplingMode: 1 };
named(file.materials, "flag").diffuseTexture = { name: "patterns.png", hasAlpha: true, uAng: Math.PI };
named(file.materials, "mirror").reflectionTexture = { name: "dusk", isCube: true, coordinatesMode: 3, extensions };
named(file.materials, "dimpled").bumpTexture = { name: "dimples.png", invertY: false, level: 0.7 };
named(file.materials, "glaze").bumpTexture = { name: "dimples.png", level: 0.8 };
Object.assign(file.shadowGenerators[0], { usePercentageCloserFiltering: true, darkness: 0.2 });
const plays = { autoAnimate: true, autoAnimateFrom: 0, autoAnimateTo: 60, autoAnimateLoop: true };
for (const name of ["lid", "post"]) Object.assign(named(file.meshes, name), plays);
for (const material of file.materials) delete material.plugins;
const rounded = (_, value) => (typeof value === "number" && Math.abs(value) < 1e6 ? +value.toFixed(5) : value);
writeFileSync(new URL("yard.babylon", ASSETS), `${JSON.stringify(file, rounded)}\n`);
