// Copies the top left of a larger texture.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    return textureSample(source, source_sampler, pixel.xy / vec2f(textureDimensions(source)));
}
