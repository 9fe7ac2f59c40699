// $(number) is 1 if its alpha scales the power.
#into standard_surface
shine = vec4f(specular_map_rgb, shine.a * select(1, specular_map.a, $(number) != 0));
