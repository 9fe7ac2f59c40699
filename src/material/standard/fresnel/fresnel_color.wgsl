// Two vectors at `at` hold a kish_fresnel: the edge's colour with the bias, and the centre's with the power.
fn fresnel_color(at: u32, to_eye: vec3f) -> vec3f {
    let edge = data[at];
    let center = data[at + 1];
    return mix(edge.rgb, center.rgb, saturate(pow(max(edge.a + abs(dot(to_eye, normal)), 1e-9), center.a)));
}
