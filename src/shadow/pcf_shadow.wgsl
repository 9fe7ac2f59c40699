#needs pcf_filter

@group(0) @binding($(scene_binding)) var shadow_texture_$(number): texture_depth_2d_array;

fn read_shadow_$(number)(at: vec3f, to_light: vec3f) -> f32 {
    let map = &shadow_$(number);
    let clip = (*map).matrices[0] * vec4f(at, 1);
    let place = clip.xyz / clip.w;
    if !(clip.w > 0 && is_on_map(place.xy) && place.z >= (*map).least_depth) {
        return 1;
    }
    let slopes = receiver_slopes((*map).matrices[0], place.z, to_light) * (*map).slope_bias;
    let lit = filter_pcf(shadow_texture_$(number), 0, place, slopes, (*map).bias);
    return fade_at_rim(mix((*map).darkness, 1, lit), place.xy, (*map).edge_falloff);
}
