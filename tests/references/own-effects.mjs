import { addOrbitCamera } from "./shared.mjs";

const RINGS = `varying vec2 vUV;
void main() {
    float wave = .5 + .5 * cos(distance(vUV, vec2(.5)) * 6. * 6.283);
    gl_FragColor = vec4(mix(vec3(.1, .2, .6), vec3(1, .8, .3), wave), 1);
}`;

// Babylon.js counts V from the bottom.
const RIPPLE = `varying vec2 vUV;
uniform sampler2D textureSampler;
uniform float time;
uniform float width;
void main() {
    float down = 1. - vUV.y;
    vec4 seen = texture2D(textureSampler, vUV + vec2(sin(down * 40. + time * 3.) * 4. / width, 0));
    gl_FragColor = vec4(seen.rgb * mix(vec3(1), vec3(.4, .9, 1), down), seen.a);
}`;

export default ({ lib, engine, canvas }) => {
    const scene = new lib.Scene(engine);
    const camera = addOrbitCamera(lib, scene, -1, 1.1, 5);
    new lib.HemisphericLight("sky", new lib.Vector3(0.4, 1, -0.8), scene);
    Object.assign(lib.Effect.ShadersStore, { ringsPixelShader: RINGS, rippleFragmentShader: RIPPLE });
    const diffuseTexture = new lib.ProceduralTexture("rings", 128, "rings", scene, null, false);
    const material = Object.assign(new lib.StandardMaterial("rings", scene), { diffuseTexture });
    lib.CreateBox("box", { size: 2 }, scene).material = material;

    const ripple = new lib.PostProcess(
        "ripple",
        "ripple",
        ["time", "width"],
        null,
        1,
        camera,
        lib.Texture.BILINEAR_SAMPLINGMODE,
    );
    ripple.samples = 4;
    ripple.onApply = (effect) => effect.setFloat("time", 0.048).setFloat("width", canvas.width);
    return scene;
};
