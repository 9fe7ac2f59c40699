// $(number) is 1 if its alpha blends.
#into standard_surface
base *= vec4f(diffuse_map_rgb * diffuse_level, select(1, diffuse_map.a, $(number) != 0));
