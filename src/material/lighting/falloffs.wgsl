// These two match kish_falloff.
const STANDARD_FALLOFF = 2u;
const GLTF_FALLOFF = 3u;

#into falloff
var falloff = light.kind >> 2;
#slot default_falloff
let inverse_range = 1 / light.range;
let reach2 = dot(offset, offset) * inverse_range * inverse_range;
if is_placed && falloff == STANDARD_FALLOFF {
    let cone = select(0, pow(max(cos_off_axis, 1e-7), light.exponent), cos_off_axis >= light.cos_half_angle);
    fade = max(1 - sqrt(reach2), 0) * select(1, cone, is_spot);
}
if is_placed && falloff == GLTF_FALLOFF {
    let cone = saturate((cos_off_axis - light.cos_half_angle) * light.cone_scale);
    let window = saturate(1 - reach2 * reach2) * select(1, cone, is_spot);
    fade = window * window / max(dot(offset, offset), 1e-7);
}
