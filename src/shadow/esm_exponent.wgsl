// Turns depth, which is 0 where nothing was drawn, into an exponential that may be blurred.
@group(0) @binding(0) var<uniform> settings: vec4f; // x is the depth scale
@group(0) @binding(1) var depths: texture_depth_2d_array;

// The target is as large as the map, so each fragment has one texel: exp(-scale distance), with distance = 1 - depth.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let nearness = textureLoad(depths, vec2u(uv * vec2f(textureDimensions(depths))), 0, 0);
    if nearness <= 0 {
        return vec4f();
    }
    return vec4f(exp(-settings.x * (1 - nearness)));
}
