// Splats carry their own light, already as it is displayed.
#into shade
var rgb = color.rgb;
#slot custom_lit
#slot fog_srgb
result = vec4f(rgb, color.a);
