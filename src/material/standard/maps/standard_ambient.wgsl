#into standard_surface
base *= vec4f(ambient_map_rgb * ambient_level, 1);
