// What the ways of showing a layer in a scene share. It matches SpriteDraw in sprite_mesh.h.
#needs sprite
#needs instance_values

struct SpriteDraw {
    command: array<u32, 6>,
    is_sorted: u32,
    density: f32,
    axis: vec3f,
    count: u32,
    order: array<u32>,
}

@group(1) @binding($(material_binding)) var<storage> sprite_draw: SpriteDraw;

#into attributes
@builtin(instance_index) drawn_index: u32,

#into deform
let quad_vertex = u32(vertex.uv0.x);
let quad_corner = vec2f(vec2u(quad_vertex % 2, quad_vertex / 2 % 2));
let quad_index = vertex.drawn_index * QUADS_AN_INSTANCE + quad_vertex / 4;
// The last instance's spare quads shrink to a corner of the last sprite.
let sprite_corner = select(vec2f(), quad_corner, quad_index < sprite_draw.count);
instance_index = min(quad_index, sprite_draw.count - 1);
