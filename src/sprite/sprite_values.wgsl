// What is known of the sprite at a vertex or a fragment. A user's shader sees those with the suffix.
var<private> sprite_index_kish: u32;
var<private> corner_kish: vec2f;
var<private> uv_kish: vec2f;
var<private> tint_kish = vec4f(1);
var<private> values_kish: vec4f;
var<private> sprite_is_in_world: bool;
