// Babylon.js has no such shadow. Its ground gets a texture of the hidden sky, from rays traced against the true shapes.
import { addOrbitCamera, createPbr } from "./shared.mjs";

const [SIZE, SIDE, RAYS] = [384, 6, 610];
const LEGS = [0, 1, 2, 3].map((i) => ({ size: [0.14, 0.8, 0.14], at: [i & 1 ? 0.7 : -0.7, 0.4, i & 2 ? 0.5 : -0.5] }));
const TABLE = [{ size: [1.6, 0.1, 1.2], at: [0, 0.85, 0] }, ...LEGS];
const CRATE = { size: [0.6, 0.6, 0.6], at: [-1.5, 0.3, -0.3] };
const BALL = [1.5, 0.5, 0];
// The shadow fades out over this margin around the box of all the things.
const [CENTER, FOOTPRINT, MARGIN] = [[0.1, 0], [1.9, 0.6], 0.61];

// Evenly spread in the cube of the elevation's sine, which is how the sky's brightness is.
const SKY = Array.from({ length: RAYS }, (_, i) => {
    const [sine, angle] = [Math.cbrt((i + 0.5) / RAYS), i * 2.399963 + 0.1];
    const cosine = Math.sqrt(1 - sine * sine);
    return [cosine * Math.cos(angle), sine, cosine * Math.sin(angle)];
});

function hitsBox({ size, at }, from, ray) {
    let [enter, leave] = [0, Infinity];
    for (let axis = 0; axis < 3; axis++) {
        const [middle, half] = [(at[axis] - from[axis]) / ray[axis], Math.abs(size[axis] / 2 / ray[axis])];
        [enter, leave] = [Math.max(enter, middle - half), Math.min(leave, middle + half)];
    }
    return enter < leave;
}

function hitsBall(from, ray) {
    const [x, y, z] = [BALL[0] - from[0], BALL[1], BALL[2] - from[2]];
    const along = x * ray[0] + y * ray[1] + z * ray[2];
    return along > 0 && x * x + y * y + z * z - along * along < 0.25;
}

function hiddenAt(x, z) {
    const outside = Math.hypot(...[x, z].map((v, i) => Math.max(Math.abs(v - CENTER[i]) - FOOTPRINT[i], 0)));
    const within = 1 - outside / MARGIN;
    if (within <= 0) return 0;
    const [from, boxes] = [
        [x, 0, z],
        [...TABLE, CRATE],
    ];
    const hits = SKY.filter((ray) => hitsBall(from, ray) || boxes.some((box) => hitsBox(box, from, ray)));
    return (within * within * (3 - 2 * within) * hits.length) / RAYS;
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
