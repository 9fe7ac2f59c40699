// Follows vertex_frame or derived_frame, either of which gives `tangent_frame`.
#into surface
normal = normalize(tangent_frame * ((normal_map.xyz * 2 - 1) * vec3f(normal_scale, normal_scale, 1)));

#into adjust
// Fades reflections that the map bends below the true surface.
let horizon = saturate(1 + 1.1 * dot(reflect(-to_eye, normal), smooth_normal));
specular_occlusion *= horizon * horizon;
