@group(0) @binding($(scene_binding)) var shadow_texture_$(number): texture_2d<f32>;

fn read_shadow_$(number)(at: vec3f, to_light: vec3f) -> f32 {
    let map = &shadow_$(number);
    let place = ((*map).matrices[0] * vec4f(at, 1)).xy;
    if !is_on_map(place) {
        return 1;
    }
    let hidden = textureSampleLevel(shadow_texture_$(number), shadow_sampler, map_uv_of(place), 0).x;
    return fade_at_rim(mix(1, (*map).darkness, hidden), place, (*map).edge_falloff);
}
