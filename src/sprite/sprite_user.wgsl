// Offers the code $(name) its inputs, and calls its `vertex`. Its uniforms' address is the parameter $(number).
#needs sprite_values
var<private> color_kish: vec4f;
var<private> pixel_kish: vec2f;

#into sprite_vertex
$(name)_load(data[sprites.material_at + $(number)]);
offset = $(name)_vertex(offset);

#into varyings
@location($(varying_location)) sprite_corner: vec2f,
@location($(varying_location)) @interpolate(flat) sprite_values: vec4f,
@location($(varying_location)) @interpolate(flat) sprite_index: u32,

#into write_varyings
out.sprite_corner = corner_kish;
out.sprite_values = values_kish;
out.sprite_index = sprite_index_kish;

#into params
$(name)_load(data[material_at + $(number)]);
corner_kish = in.sprite_corner;
values_kish = in.sprite_values;
sprite_index_kish = in.sprite_index;
uv_kish = in.sprite_uv;
tint_kish = in.sprite_tint;
pixel_kish = in.clip.xy;
