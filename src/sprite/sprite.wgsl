// Reads a layer's buffers. Sprites matches Header in store.c.
#needs sprite_values

const QUADS_AN_INSTANCE = 64u;
const PLACES_AT = 1u;

struct Sprites {
    view: vec4f,
    texel_size: vec2f,
    frames_at: u32,
    frame_count: u32,
    looks_at: u32,
    extras_at: u32,
    order_at: u32,
    material_at: u32,
}

@group(1) @binding($(material_binding)) var<uniform> sprites: Sprites;
@group(1) @binding($(material_binding)) var<storage> sprite_rows: array<vec4u>;

struct SpriteCorner {
    anchor: vec3f,
    offset: vec2f, // from there, right and down
    flags: u32,
}

// Clockwise, by a rotation's cosine and sine.
fn turn_sprite(v: vec2f, by: vec2f) -> vec2f {
    return vec2f(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

// One that is not drawn has no area.
fn find_sprite(index: u32, corner: vec2f) -> SpriteCorner {
    let spot = bitcast<vec4f>(sprite_rows[PLACES_AT + index]);
    let look = sprite_rows[sprites.looks_at + index];
    var shifts = vec4f();
    if sprites.extras_at != 0 {
        shifts = bitcast<vec4f>(sprite_rows[sprites.extras_at + index * 2]);
        values_kish = bitcast<vec4f>(sprite_rows[sprites.extras_at + index * 2 + 1]);
    }
    let flags = look.w >> 16;
    let cell = look.w & 0xffff;
    let cell_at = sprites.frames_at + min(cell, sprites.frame_count - 1) * 2;
    let rectangle = data[cell_at];
    let flipped = select(corner, 1 - corner, (vec2u(flags) & vec2u(1, 2)) != vec2u());
    sprite_index_kish = index;
    corner_kish = corner;
    uv_kish = (rectangle.xy + rectangle.zw * flipped) * sprites.texel_size + shifts.xy;
    tint_kish = unpack4x8unorm(look.z);

    var offset = (corner - data[cell_at + 1].xy - shifts.zw) * bitcast<vec2f>(look.xy);
    #slot sprite_vertex
    let is_drawn = (flags & 4) == 0 && cell < sprites.frame_count;
    return SpriteCorner(spot.xyz, select(vec2f(), turn_sprite(offset, vec2f(cos(spot.w), sin(spot.w))), is_drawn), flags);
}

fn find_flat_sprite(drawn: u32, corner: vec2f) -> SpriteCorner {
    var index = drawn;
    if sprites.order_at != 0 {
        index = sprite_rows[sprites.order_at + drawn / 4][drawn % 4];
    }
    return find_sprite(index, corner);
}

// Through the layer's view, to a viewport of that many points.
fn flat_sprite_clip(found: SpriteCorner, size: vec2f) -> vec2f {
    let seen = turn_sprite(found.anchor.xy - sprites.view.xy + found.offset, sprites.view.zw);
    return seen / size * vec2f(2, -2) + vec2f(-1, 1);
}
