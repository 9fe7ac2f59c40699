// The template of a sprite task's shaders. Its slots are those of mesh.wgsl that a layer's material fills.
#needs sprite

@group(0) @binding(0) var<uniform> screen: vec4f; // the viewport's size in points
@group(0) @binding(1) var<storage> data: array<vec4f>;

struct Varyings {
    @builtin(position) clip: vec4f,
    #slot varyings
}

@vertex
fn place(@builtin(vertex_index) vertex: u32) -> Varyings {
    var out: Varyings;
    // A bit for each of the six vertices: whether it is on the right, and at the bottom.
    let corner = vec2f((vec2u(0x2c, 0x32) >> vec2u(vertex % 6)) & vec2u(1));
    out.clip = vec4f(flat_sprite_clip(find_flat_sprite(vertex / 6, corner), screen.xy), 0, 1);
    #slot write_varyings
    return out;
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
    let material_at = sprites.material_at;
    #slot read_varyings
    #slot params
    var result: vec4f;
    #slot shade
    return result;
}
