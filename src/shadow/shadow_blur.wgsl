// Half of a separable blur. This matches Blur in filters.c.
struct Blur {
    step: vec2f,
    count: u32,
    taps: array<vec4f, 65>, // an offset, which is taken both ways, and a weight
}

@group(0) @binding(0) var<uniform> blur: Blur;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var linear: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var sum = 0.;
    for (var i = 0u; i < blur.count; i++) {
        let tap = blur.taps[i];
        let offset = blur.step * tap.x;
        let pair = textureSampleLevel(source, linear, uv - offset, 0) + textureSampleLevel(source, linear, uv + offset, 0);
        sum += pair.x * tap.y;
    }
    return vec4f(sum);
}
