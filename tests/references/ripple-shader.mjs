// The shader of the gallery's `shader-materials`, in Babylon.js's dialect. The benchmark uses it too.

/** The last two are expressions. `toClip` is of the point `moved`. @type {(declarations: string, phase: string, toClip: string) => string} */
export const writeVertexSource = (declarations, phase, toClip) => `
${declarations}
attribute position: vec3f;
attribute normal: vec3f;
attribute uv: vec2f;
varying swell: f32;
varying place: vec2f;
@vertex fn main(input: VertexInputs) -> FragmentInputs {
    let swell = sin(vertexInputs.position.y * 14 + ${phase});
    let moved = vec4f(vertexInputs.position + vertexInputs.normal * swell * 0.05, 1);
    vertexOutputs.position = ${toClip};
    vertexOutputs.swell = swell;
    vertexOutputs.place = vertexInputs.uv;
}`;

export const fragmentSource = `
uniform tint: vec3f;
var stripes: texture_2d<f32>;
var stripesSampler: sampler;
varying swell: f32;
varying place: vec2f;
@fragment fn main(input: FragmentInputs) -> FragmentOutputs {
    let stripe = textureSample(stripes, stripesSampler, fragmentInputs.place * 3).rgb;
    fragmentOutputs.color = vec4f(uniforms.tint * stripe * (0.7 + 0.3 * fragmentInputs.swell), 0.6);
}`;

export const STRIPE_TEXELS = Uint8Array.of(255, 255, 255, 255, 90, 120, 160, 255);
