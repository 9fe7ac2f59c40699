// $(number) is a kish_reflection_mapping.
@group(1) @binding($(material_binding)) var mirror: texture_2d<f32>;
@group(1) @binding($(material_binding)) var mirror_sampler: sampler;

fn mirror_uv(ray: vec3f) -> vec2f {
    if $(number) == 1 {
        return ray.xy;
    }
    if $(number) == 2 {
        return vec2f(atan2(ray.z, ray.x) / 6.2831853 + .5, acos(clamp(ray.y, -1, 1)) / 3.1415927);
    }
    // The first two rows of the camera's matrix point right and up.
    let rows = transpose(frame.view_projection);
    let right = normalize(rows[0].xyz);
    let up = normalize(rows[1].xyz);
    let half_way = normalize(ray * mat3x3f(right, up, cross(right, up)) - vec3f(0, 0, 1));
    return .5 + half_way.xy * vec2f(.5, -.5);
}

#into standard_mirror
let mirror_texel = textureSample(mirror, mirror_sampler, mirror_uv(mirror_ray));
