// An .env face holds gamma-encoded colour, with a divisor in alpha, and its bottom row first.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let stored = textureSample(source, source_sampler, vec2f(uv.x, 1 - uv.y));
    return vec4f(pow(stored.rgb, vec3f(2.2)) / max(stored.a, 1. / 255), 1);
}
