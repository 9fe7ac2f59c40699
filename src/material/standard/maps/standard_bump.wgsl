#needs derive_frame

#into standard_surface
normal = normalize(derive_frame(normal, bump_map_uv, side) * ((bump_map.xyz * 2 - 1) * vec3f(bump_levels.xy, 1)));
