// $(number) is 1 if it holds shadows.
#into standard_finish
rgb = select(rgb + lightmap_rgb * lightmap_level, rgb * lightmap_rgb * lightmap_level, $(number) != 0);
