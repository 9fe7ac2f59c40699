// A sampled colour as it was stored, if sampling made it linear.
fn as_srgb(rgb: vec3f, is_linear: bool) -> vec3f {
    if !is_linear {
        return rgb;
    }
    return select(1.055 * pow(rgb, vec3f(1 / 2.4)) - .055, rgb * 12.92, rgb <= vec3f(.0031308));
}
