// Adds each light to `diffuse_light` and `specular_light`, with the power in `shine.a`.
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
specular_light += light.specular * strength * pow(max(dot(normal, halfway), 1e-7), max(shine.a, 1));
