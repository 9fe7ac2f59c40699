// Babylon.js has no such shadow. Its ground gets a texture of the hidden sky, from rays traced against the true shapes.
import { addOrbitCamera, createPbr } from "./shared.mjs";

const [SIZE, SIDE, RAYS] = [384, 6, 610];
const LEGS = [0, 1, 2, 3].map((i) => ({ size: [0.14, 0.8, 0.14], at: [i & 1 ? 0.7 : -0.7, 0.4, i & 2 ? 0.5 : -0.5] }));
const TABLE = [{ size: [1.6, 0.1, 1.2], at: [0, 0.85, 0] }, ...LEGS];
const CRATE = { size: [0.6, 0.6, 0.6], at: [-1.5, 0.3, -0.3] };
const BALL = [1.5, 0.5, 0];
// What lies this far away along the ground no longer counts.
const REACH = 0.51;

// Evenly spread in the cube of the elevation's sine, which is how the sky's brightness is.
const SKY = Array.from({ length: RAYS }, (_, i) => {
    const [sine, angle] = [Math.cbrt((i + 0.5) / RAYS), i * 2.399963 + 0.1];
    const cosine = Math.sqrt(1 - sine * sine);
    return [cosine * Math.cos(angle), sine, cosine * Math.sin(angle)];
});

// Both give how far the ray goes before it hits, or Infinity.
function traceBox({ size, at }, from, ray) {
    let [enter, leave] = [0, Infinity];
    for (let axis = 0; axis < 3; axis++) {
        const [middle, half] = [(at[axis] - from[axis]) / ray[axis], Math.abs(size[axis] / 2 / ray[axis])];
        [enter, leave] = [Math.max(enter, middle - half), Math.min(leave, middle + half)];
    }
    return enter < leave ? enter : Infinity;
}

function traceBall(from, ray) {
    const [x, y, z] = [BALL[0] - from[0], BALL[1], BALL[2] - from[2]];
    const along = x * ray[0] + y * ray[1] + z * ray[2];
    const inside = 0.25 - (x * x + y * y + z * z - along * along);
    return along > 0 && inside > 0 ? along - Math.sqrt(inside) : Infinity;
}

function hiddenAt(x, z) {
    if (Math.abs(z) > 0.6 + REACH) return 0;
    const from = [x, 0, z];
    let sum = 0;
    for (const ray of SKY) {
        let length = Math.min(traceBall(from, ray), traceBox(CRATE, from, ray));
        for (const part of TABLE) length = Math.min(length, traceBox(part, from, ray));
        const near = Math.min(Math.max((1 - (length * Math.hypot(ray[0], ray[2])) / REACH) / 0.8, 0), 1);
        sum += near * near * (3 - 2 * near);
    }
    return sum / RAYS;
}

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    scene.clearColor = new lib.Color4(0.95, 0.95, 0.95, 1);
    addOrbitCamera(lib, scene, -1.2, 1.15, 5);
    new lib.HemisphericLight("sky", lib.Vector3.Up(), scene);
    const place = (mesh, material, at) => Object.assign(mesh, { material, position: lib.Vector3.FromArray(at) });
    const addBox = ({ size: [width, height, depth], at }, material) =>
        place(lib.CreateBox("box", { width, height, depth }, scene), material, at);
    const wood = createPbr(lib, scene, [0.6, 0.3, 0.1], { metallic: 0, roughness: 0.6 });
    const paint = createPbr(lib, scene, [0.1, 0.3, 0.7], { metallic: 0, roughness: 0.4 });
    TABLE.forEach((part) => addBox(part, wood));
    addBox(CRATE, paint);
    place(lib.CreateSphere("ball", {}, scene), paint, BALL);

    const texels = new Uint8Array(SIZE * SIZE * 4);
    for (let i = 0; i < SIZE * SIZE; i++) {
        const [x, z] = [i % SIZE, Math.floor(i / SIZE)].map((cell) => ((cell + 0.5) / SIZE - 0.5) * SIDE);
        texels[i * 4 + 3] = Math.round(255 * hiddenAt(x, z));
    }
    const opacityTexture = lib.RawTexture.CreateRGBATexture(texels, SIZE, SIZE, scene, false);
    const shadow = Object.assign(new lib.StandardMaterial("shadow", scene), {
        opacityTexture,
        disableLighting: true,
        alpha: 0.6,
    });
    place(lib.CreateGround("ground", { width: SIDE, height: SIDE }, scene), shadow, [0, 0, 0]);
    return scene;
};
