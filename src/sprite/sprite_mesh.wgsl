// What the ways of showing a layer in a scene share. It matches SpriteDraw in sprite_mesh.h.
#needs sprite
#needs instance_values

struct SpriteDraw {
    command: array<u32, 6>,
    is_sorted: u32,
    density: f32,
    axis: vec4f,
    order: array<u32>,
}

@group(1) @binding($(material_binding)) var<storage> sprite_draw: SpriteDraw;

#into attributes
@builtin(instance_index) drawn_index: u32,
