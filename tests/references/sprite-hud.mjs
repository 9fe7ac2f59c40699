import { addOrbitCamera } from "./shared.mjs";
import { createLayer, RING, SHEET } from "./sprite-sheet.mjs";

const PLACES = [
    [-2.4, 0, 0.5],
    [0, 0, 0],
    [2, 0, -1],
];

const vertexSource = `attribute vec3 position;
uniform vec2 centre;
varying vec2 corner;
void main() {
    corner = vec2(.5 + position.x, .5 - position.y);
    gl_Position = vec4((centre + (corner - .5) * 72.) / vec2(320, -180) + vec2(-1, 1), .5, 1);
}`;

const fragmentSource = `varying vec2 corner;
uniform sampler2D sheet;
uniform float level;
void main() {
    vec4 color = texture2D(sheet, (corner + vec2(1, 0)) / vec2(4, 2));
    float full = smoothstep(-.05, .05, level - 1. + corner.y);
    gl_FragColor = vec4(color.rgb * mix(vec3(.2, .3, 1), vec3(1), full), color.a);
}`;

export default ({ lib, engine }) => {
    const scene = new lib.Scene(engine);
    const camera = addOrbitCamera(lib, scene, -1, 1.1, 7);
    new lib.HemisphericLight("sky", new lib.Vector3(0.4, 1, -0.8), scene);
    const addRing = createLayer(lib, scene);
    for (const place of PLACES) {
        const position = lib.Vector3.FromArray(place);
        Object.assign(lib.CreateBox("box", { size: 1.4 }, scene), { position });
        const depth = lib.Vector3.TransformCoordinates(position, camera.getViewMatrix()).z;
        addRing(RING, place, (200 / 180) * depth * Math.tan(camera.fov / 2));
    }

    const sheet = new lib.Texture(SHEET, scene, true, false, lib.Texture.BILINEAR_SAMPLINGMODE);
    const inputs = { attributes: ["position"], uniforms: ["centre", "level"], samplers: ["sheet"] };
    for (let i = 0; i < 5; i++) {
        const options = { ...inputs, needAlphaBlending: true };
        const material = new lib.ShaderMaterial("gauge", scene, { vertexSource, fragmentSource }, options);
        material.setTexture("sheet", sheet).setVector2("centre", new lib.Vector2(50 + i * 70, 300));
        material.setFloat("level", 0.9 - i * 0.2).disableDepthWrite = true;
        Object.assign(lib.CreatePlane("icon", {}, scene), { material, renderingGroupId: 1 });
    }
    return scene;
};
