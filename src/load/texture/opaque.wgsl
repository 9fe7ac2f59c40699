// Copies a texture's colours, without its alpha.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return vec4f(textureSample(source, source_sampler, uv).rgb, 1);
}
