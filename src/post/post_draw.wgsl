@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    return color_at_kish(uv);
}
