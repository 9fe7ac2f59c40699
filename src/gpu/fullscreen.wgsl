// One triangle that covers the target, with (0, 0) at its top left.
struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn main(@builtin(vertex_index) index: u32) -> Corner {
    let uv = vec2f(vec2u(index & 1, index >> 1)) * 2;
    return Corner(vec4f(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}
