// A material that is shaded by whatever sets `result` in the slot `custom_shade`. $(number) is 1 if it takes fog.
#into shade
normal *= side;
#slot custom_shade
var rgb = result.rgb;
#slot custom_lit
if $(number) == 1 {
    #slot fog_srgb
}
result = vec4f(rgb, result.a);
