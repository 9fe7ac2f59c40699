// Turns depth, which is 0 where nothing was drawn, into an exponential that may be blurred.
@group(0) @binding(0) var<uniform> settings: vec4f; // x is the depth scale
@group(0) @binding(1) var depths: texture_depth_2d_array;

@fragment
fn main(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let depth = textureLoad(depths, vec2u(pixel.xy), 0, 0);
    return vec4f(select(0, exp((depth - 1) * settings.x), depth > 0));
}
