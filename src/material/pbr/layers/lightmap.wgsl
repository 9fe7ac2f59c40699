// $(name) adds or multiplies.
#into lit
rgb $(name)= lightmap.rgb * lightmap_level;
