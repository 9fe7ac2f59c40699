// $(number) is 1 if it is rough.
@group(1) @binding($(material_binding)) var mirror: texture_cube<f32>;
@group(1) @binding($(material_binding)) var mirror_sampler: sampler;

#into standard_mirror
#right_handed mirror_ray.z = -mirror_ray.z;
var mirror_texel: vec4f;
if $(number) != 0 {
    mirror_texel = textureSampleLevel(mirror, mirror_sampler, mirror_ray, reflection_roughness);
} else {
    mirror_texel = textureSample(mirror, mirror_sampler, mirror_ray);
}
