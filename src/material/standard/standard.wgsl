// Blinn-Phong, worked out on sRGB values.
#needs lights

#into light
let reaches = strength;
if is_placed {
    strength *= max(1 - length(offset) / light.range, 0);
}
if is_spot {
    strength *= select(0, pow(max(cos_off_axis, 1e-7), light.exponent), cos_off_axis >= light.cos_half_angle);
}
diffuse_light += mix(light.ground * reaches, light.diffuse * strength, max(facing, 0));
specular_light += light.specular * strength * pow(max(dot(normal, halfway), 1e-7), max(specular.a, 1));

#into shade
normal *= side;
var diffuse_light = vec3f();
var specular_light = vec3f();
#slot lights
var rgb = saturate(diffuse_light * diffuse.rgb + emissive) * color.rgb + specular_light * specular.rgb;
#slot fog_srgb
#slot process_srgb
result = vec4f(rgb, diffuse.a);
