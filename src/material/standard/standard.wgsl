// Blinn-Phong, worked out on sRGB values. In $(number), 1 lights back faces as the front, 2 is unlit, and 4 takes the
// vertices' alpha.
#needs blinn_phong

#into shade
var base = vec4f(color.rgb, diffuse.a * select(1, color.a, ($(number) & 4) != 0));
var shine = specular;
var glow = emissive;
#slot standard_surface
normal *= select(side, 1, ($(number) & 1) != 0);
var diffuse_light = vec3f();
var specular_light = vec3f();
if ($(number) & 2) == 0 {
    #slot lights
}
#slot standard_lit
var rgb = saturate(diffuse_light * diffuse.rgb + glow + ambient) * base.rgb + specular_light * shine.rgb;
#slot standard_finish
#slot fog_srgb
#slot process_srgb
result = vec4f(rgb, saturate(base.a));

#into geometry
out_albedo = base.rgb;
out_reflectivity = vec4f(pow(max(shine.rgb, vec3f(1e-9)), vec3f(2.2)), 1);
