// A graph's texture $(number), read as it is stored. $(name) says whether sampling makes it linear.
// The graph's code defines its `_place`, `_flips`, `_level` and `_is_gamma`.
#needs as_srgb

@group(1) @binding($(material_binding)) var image$(number): texture_2d<f32>;
@group(1) @binding($(material_binding)) var image$(number)_sampler: sampler;

const image$(number)_is_cube = false;

fn image$(number)_stored(texel: vec4f) -> vec4f {
    return vec4f(as_srgb(texel.rgb, $(name)), texel.a);
}

fn image$(number)_smooth(uv: vec2f) -> vec4f {
    return image$(number)_stored(textureSample(image$(number), image$(number)_sampler, image$(number)_place(uv)));
}

fn image$(number)_mirror(ray: vec3f, uv: vec2f) -> vec4f {
    return image$(number)_smooth(uv);
}

fn image$(number)_at(uv: vec2f, level: f32) -> vec4f {
    let place = image$(number)_place(uv);
    return image$(number)_stored(textureSampleLevel(image$(number), image$(number)_sampler, place, level));
}

fn image$(number)_sharp(uv: vec2f) -> vec4f {
    return image$(number)_at(uv, 0);
}

// The columns are the place and its two slopes.
fn image$(number)_along(uv: mat3x2f) -> vec4f {
    let place = image$(number)_place(uv[0]);
    return image$(number)_stored(textureSampleGrad(image$(number), image$(number)_sampler, place, uv[1], uv[2]));
}
