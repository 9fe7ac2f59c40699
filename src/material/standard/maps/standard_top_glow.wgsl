#into standard_lit
let top_glow = glow;
glow = vec3f();

#into standard_finish
rgb = saturate(rgb + top_glow);
