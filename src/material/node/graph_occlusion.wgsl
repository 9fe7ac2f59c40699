// Ambient occlusion from a depth map, with the editor's 16 taps in a ball.
fn graph_occlusion(map: texture_2d<f32>, taps: sampler, flips: bool, uv: vec2f, radius: f32, span: vec2f) -> f32 {
    var ball = array(
        vec3f(.5381, .1856, -.4319), vec3f(.1379, .2486, .443), vec3f(.3371, .5679, -.0057),
        vec3f(-.6999, -.0451, -.0019), vec3f(.0689, -.1598, -.8547), vec3f(.056, .0069, -.1843),
        vec3f(-.0146, .1402, .0762), vec3f(.01, -.1924, -.0344), vec3f(-.3577, -.5301, -.4358),
        vec3f(-.3169, .1063, .0158), vec3f(.0103, -.5869, .0046), vec3f(-.0897, -.494, .3287),
        vec3f(.7119, -.0154, -.0918), vec3f(-.0533, .0596, -.5411), vec3f(.0352, -.0631, .546),
        vec3f(-.4776, .2847, -.0271));
    let depth = graph_depth_at(map, taps, flips, uv);
    let right = graph_depth_at(map, taps, flips, uv + vec2f(radius, 0));
    let above = graph_depth_at(map, taps, flips, uv + vec2f(0, radius));
    let facing = vec3f(right - depth, above - depth, radius);
    // Each pixel mirrors the ball in a plane of its own, which trades bands for noise.
    let mirror = normalize(fract(sin(uv * mat3x2f(12.99, 78.23, 39.35, 11.14, 73.16, 52.24)) * 43758.5) + 1e-4);
    var hidden = 0.;
    for (var i = 0; i < 16; i++) {
        let ray = reflect(ball[i], mirror) * radius / max(depth, 1e-7);
        let place = clamp(uv + ray.xy * sign(dot(ray, facing)), vec2f(.001), vec2f(.999));
        let lead = depth - graph_depth_at(map, taps, flips, place);
        let far = saturate((lead - span.x) / (span.y - span.x));
        hidden += step(span.x, lead) * (1 - far * far * (3 - 2 * far));
    }
    return saturate(1 - hidden / 16);
}

fn graph_depth_at(map: texture_2d<f32>, taps: sampler, flips: bool, uv: vec2f) -> f32 {
    return textureSampleLevel(map, taps, graph_upright(uv, flips), 0).r;
}
