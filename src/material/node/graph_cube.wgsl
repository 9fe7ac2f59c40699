// A graph's texture $(number), where it is a cube. $(name) says whether sampling makes it linear.
#needs as_srgb

@group(1) @binding($(material_binding)) var image$(number): texture_cube<f32>;
@group(1) @binding($(material_binding)) var image$(number)_sampler: sampler;

const image$(number)_is_cube = true;

fn image$(number)_mirror(ray: vec3f, uv: vec2f) -> vec4f {
    var toward = ray;
    #right_handed toward.z = -toward.z;
    let texel = textureSample(image$(number), image$(number)_sampler, toward);
    return vec4f(as_srgb(texel.rgb, $(name)), texel.a);
}
