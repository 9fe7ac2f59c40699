#into surface
normal = normalize(normal_map_frame * ((normal_map.xyz * 2 - 1) * vec3f(normal_scale, normal_scale, 1)));

#into adjust
// Fades reflections that the map bends below the true surface.
horizon = saturate(1 + 1.1 * dot(reflect(-to_eye, normal), smooth_normal));
horizon *= horizon;
