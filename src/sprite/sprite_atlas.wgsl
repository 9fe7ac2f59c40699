// $(number) is 1 if sampling makes the texture's colours linear.
#needs as_srgb
@group(1) @binding($(material_binding)) var atlas_image_kish: texture_2d<f32>;
@group(1) @binding($(material_binding)) var atlas_sampler_kish: sampler;

fn atlas_kish(uv: vec2f) -> vec4f {
    let texel = textureSample(atlas_image_kish, atlas_sampler_kish, uv);
    return vec4f(as_srgb(texel.rgb, $(number) == 1), texel.a);
}
