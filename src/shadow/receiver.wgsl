// What receiving any shadow takes. The scene's parameter $(number) says where `data` has a float for each node.
#needs shadow_at

// This matches ShadowUniforms in shadow.h.
struct ShadowMap {
    matrices: array<mat4x4f, 4>,
    depth_plane: vec4f,
    ends: vec4f,
    blend_scales: vec4f,
    source: vec4f,
    darkness: f32,
    edge_falloff: f32,
    bias: f32,
    slope_bias: f32,
    normal_bias: f32,
    world_bias: f32,
    least_depth: f32,
    depth_scale: f32,
    layer_count: u32,
    light_bit: u32,
}

@group(0) @binding($(scene_binding)) var shadow_comparer: sampler_comparison;
@group(0) @binding($(scene_binding)) var shadow_sampler: sampler;

var<private> shadowing_lights: u32;
var<private> receiver_normal: vec3f;
var<private> receiver_face: vec3f; // the normal of its triangle, either way round

fn is_on_map(place: vec2f) -> bool {
    return all(abs(place) <= vec2f(1));
}

fn map_uv_of(place: vec2f) -> vec2f {
    return place * vec2f(.5, -.5) + .5;
}

fn fade_at_rim(lit: f32, place: vec2f, falloff: f32) -> f32 {
    let into_rim = saturate((min(dot(place, place), 1) - 1 + falloff) / max(falloff, 1e-7));
    return mix(lit, 1, smoothstep(0, 1, into_rim));
}

#into varyings
@location($(varying_location)) @interpolate(flat) receives_shadows: f32,

#into write_varyings
out.receives_shadows = data[u32(frame.params[$(number)].x) + vertex.node / 4][vertex.node % 4];

#into maps
shadowing_lights = select(0, light_mask, in.receives_shadows > 0);
receiver_normal = unit_or_zero(normal) * side;
receiver_face = unit_or_zero(cross(unit_or_zero(dpdx(position)), unit_or_zero(dpdy(position))));

#into shadow
if strength > 0 {
    strength *= shadow_from(1u << i, position);
}

#into ground_shadow
rgb *= mix(ground_levels.y, 1, shadow_at(position));
