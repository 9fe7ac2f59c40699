// Carries the geometry's tangent frame to the fragment stage.
#into varyings
@location($(varying_location)) frame_u: vec3f,
@location($(varying_location)) frame_v: vec3f,
@location($(varying_location)) frame_n: vec3f,

#into before_world
let unit_normal = unit_or_zero(normal);
let unit_tangent = unit_or_zero(tangent.xyz);
out.frame_u = basis * unit_tangent;
out.frame_v = basis * cross(unit_normal, unit_tangent) * tangent.w;
out.frame_n = basis * unit_normal;
