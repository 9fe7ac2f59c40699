// The template of a sprite task's shaders. Its slots are those of mesh.wgsl that a layer's material fills.
#needs sprite

@group(0) @binding(0) var<uniform> screen: vec4f; // the viewport's size in points
@group(0) @binding(1) var<storage> data: array<vec4f>;

struct Varyings {
    @builtin(position) clip: vec4f,
    #slot varyings
}

@vertex
fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Varyings {
    var out: Varyings;
    let found = find_flat_sprite(instance * QUADS_AN_INSTANCE + vertex / 4, vec2f(vec2u(vertex % 2, vertex / 2 % 2)));
    out.clip = vec4f(flat_sprite_clip(found, screen.xy), 0, 1);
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
