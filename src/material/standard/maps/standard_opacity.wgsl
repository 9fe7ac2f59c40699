// $(number) is 1 if the map's brightness stands for its alpha.
#into standard_surface
base.a *= select(opacity_map.a, dot(opacity_map_rgb, vec3f(.3, .59, .11)), $(number) != 0) * opacity_level;
