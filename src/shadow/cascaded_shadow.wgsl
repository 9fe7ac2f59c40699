#needs pcf_filter

@group(0) @binding($(scene_binding)) var shadow_texture_$(number): texture_depth_2d_array;

// Reads the point's cascade, and near the end of that the next one too.
fn read_shadow_$(number)(at: vec3f, to_light: vec3f) -> f32 {
    let map = &shadow_$(number);
    let remaining = (*map).ends - dot((*map).depth_plane, vec4f(at, 1));
    let first = u32(dot(step(remaining, vec4f()), vec4f(1)));
    let next_share = 1 - saturate(remaining * (*map).blend_scales)[min(first, 3)];
    let end = min(first + select(1u, 2u, next_share > 0), (*map).layer_count);
    var shadow = 1.;
    for (var layer = first; layer < end; layer++) {
        let matrix = (*map).matrices[layer];
        let place = (matrix * vec4f(at, 1)).xyz;
        let slopes = receiver_slopes(matrix, place.z, to_light) * (*map).slope_bias;
        let lit = filter_pcf(shadow_texture_$(number), layer, place, slopes, (*map).bias);
        let share = select(select(0, next_share, is_on_map(place.xy)), 1, layer == first);
        shadow = mix(shadow, fade_at_rim(mix((*map).darkness, 1, lit), place.xy, (*map).edge_falloff), share);
    }
    return shadow;
}
