#into standard_surface
glow += emissive_map_rgb * emissive_level;
