@group(0) @binding($(scene_binding)) var shadow_texture_$(number): texture_2d<f32>;

fn read_shadow_$(number)(at: vec3f, to_light: vec3f) -> f32 {
    let map = &shadow_$(number);
    let place = ((*map).matrices[0] * vec4f(at, 1)).xyz;
    if !is_on_map(place.xy) || place.z > 1 {
        return 1;
    }
    let nearness = textureSampleLevel(shadow_texture_$(number), shadow_sampler, map_uv_of(place.xy), 0).x;
    let depth = min(1 - place.z, 1) - (*map).bias;
    let hidden = min(exp(min((*map).depth_scale * depth, 87)) * nearness, 1 - (*map).darkness);
    return fade_at_rim(1 - hidden, place.xy, (*map).edge_falloff);
}
