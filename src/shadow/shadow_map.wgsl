// The scene's shadow $(number). Its kind's fragment declares the texture and the function that reads it.
@group(0) @binding($(scene_binding)) var<uniform> shadow_$(number): ShadowMap;

#into shadow_maps
if (lights & shadowing_lights & shadow_$(number).light_bit) != 0 {
    let map = &shadow_$(number);
    let to_light = normalize((*map).source.xyz - at * (*map).source.w);
    let grazing = length(cross(receiver_normal, to_light));
    let lifted = at + receiver_normal * (grazing * (*map).normal_bias) + to_light * (*map).world_bias;
    sum += vec2f(read_shadow_$(number)(lifted, to_light), 1);
}
