// Copies the top left of a larger texture, with its last row first.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    // The far half of the target gives its height the more exactly.
    let row = select(floor((1 - uv.y) / dpdy(uv.y)) + .5, round(pixel.y / uv.y) - pixel.y, uv.y > .5);
    return textureSample(source, source_sampler, vec2f(pixel.x, row) / vec2f(textureDimensions(source)));
}
