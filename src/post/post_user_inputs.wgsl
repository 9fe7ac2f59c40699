// What a user's effect may read beside its source. user_effect.c lists these names.
var<private> color_kish: vec4f;
var<private> uv_kish: vec2f;
var<private> pixel_kish: vec2f;
var<private> screen_size_kish: vec2f;

#into params
uv_kish = uv;
screen_size_kish = frame.size;
pixel_kish = floor(uv * frame.size) + .5;
