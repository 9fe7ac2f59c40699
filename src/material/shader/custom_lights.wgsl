// The loop over the lights, which fade as on a Standard material.
#needs lights

#into light
if is_placed {
    strength *= max(1 - length(offset) / light.range, 0);
}
if is_spot {
    strength *= select(0, pow(max(cos_off_axis, 1e-7), light.exponent), cos_off_axis >= light.cos_half_angle);
}

#into custom_shade
#slot lights
