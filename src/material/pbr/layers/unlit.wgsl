// Leaves all of the lighting unused, so that the compiler drops it.
#into lit
highlight = vec3f();
reflection = vec3f();
rgb = base.rgb * direct_intensity;
