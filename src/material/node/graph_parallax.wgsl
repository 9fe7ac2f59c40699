// How far a map's coordinates shift where its surface is taken to have depth. `seen` points to the eye, in its frame.
fn graph_parallax(seen: vec3f, depth: f32) -> vec2f {
    var shift = -seen.xy * depth;
    #right_handed shift = -shift;
    return shift;
}

// Walks the line of sight down to the heights in the map's alpha, in 4 to 15 steps. All 15 samples are taken, which
// keeps their derivatives defined.
fn graph_relief(map: texture_2d<f32>, taps: sampler, flips: bool, uv: vec2f, seen: vec3f, up: vec3f,
                depth: f32) -> vec2f {
    let fall = 1 / (15 + 11 * dot(seen, up));
    let stride = graph_parallax(seen, -depth / seen.z) * fall;
    var gap_before = -fall;
    var steps = 15.;
    for (var i = 0.; i < 15; i += 1) {
        let gap = 1 - i * fall - textureSample(map, taps, graph_upright(uv + i * stride, flips)).a;
        steps = select(steps, i + gap / (gap_before - gap), gap < 0 && steps == 15);
        gap_before = gap;
    }
    return max(steps, 0) * stride;
}
