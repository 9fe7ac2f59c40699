#into standard_lit
glow *= diffuse.rgb;
