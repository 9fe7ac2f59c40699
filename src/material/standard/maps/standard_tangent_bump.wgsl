#needs tangents

#into standard_surface
normal = normalize(mat3x3f(in.frame_u, in.frame_v, in.frame_n) * ((bump_map.xyz * 2 - 1) * vec3f(bump_levels.zz, 1)));
