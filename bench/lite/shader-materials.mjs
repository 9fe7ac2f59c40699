// The gallery's `shader-materials`, in Babylon Lite.
import { createShaderMaterial, createTexture2DFromPixels, setShaderTexture, setShaderUniform } from "@babylonjs/lite";
import { buildWall } from "./wall.mjs";

const VARYINGS = "struct Out { @builtin(position) clip: vec4f, @location(0) swell: f32, @location(1) uv: vec2f }";

const vertexSource = `${VARYINGS}
@vertex fn mainVertex(input: VertexInput) -> Out {
    let swell = sin(input.position.y * RIPPLES + shaderUniforms.phase);
    let moved = input.position + input.normal * swell * 0.05;
    return Out(shaderSystem.viewProjection * (shaderSystem.world * vec4f(moved, 1)), swell, input.uv);
}`;

const fragmentSource = `${VARYINGS}
@fragment fn mainFragment(input: Out) -> @location(0) vec4f {
    let stripe = textureSample(stripes, stripesSampler, input.uv * 3).rgb;
    return vec4f(shaderUniforms.tint * stripe * (0.7 + 0.3 * input.swell), 0.6);
}`;

/** @type {(engine: import("@babylonjs/lite").EngineContext, settings: {count: number}) => import("@babylonjs/lite").SceneContext} */
export default (engine, { count }) => {
    const stripes = createTexture2DFromPixels(engine, Uint8Array.of(255, 255, 255, 255, 90, 120, 160, 255), 2, 1, {
        addressModeU: "repeat",
        minFilter: "linear",
        magFilter: "linear",
    });
    return buildWall(engine, count, (i, color) => {
        const material = createShaderMaterial({
            vertexSource,
            fragmentSource,
            attributes: ["position", "normal", "uv"],
            uniforms: [
                "world",
                "viewProjection",
                { name: "tint", type: "vec3<f32>", defaultValue: color },
                { name: "phase", type: "f32" },
            ],
            samplers: ["stripes"],
            defines: { RIPPLES: 14 },
            needAlphaBlending: i % 4 === 3,
            blendMode: "additive",
        });
        setShaderTexture(material, "stripes", stripes);
        return { material, setPhase: (phase) => setShaderUniform(material, "phase", phase) };
    });
};
