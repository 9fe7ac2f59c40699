@group(1) @binding($(material_binding)) var $(name)_image: texture_2d<f32>;
@group(1) @binding($(material_binding)) var $(name)_sampler: sampler;

fn $(name)(uv: vec2f) -> vec4f {
    return textureSampleLevel($(name)_image, $(name)_sampler, uv, 0);
}
