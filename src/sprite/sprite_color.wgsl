// A sprite's colour. $(number) is the layer's kish_blend_mode, and $(name) whether it takes fog.
#needs sprite_values

#into varyings
@location($(varying_location)) sprite_uv: vec2f,
@location($(varying_location)) @interpolate(flat) sprite_tint: vec4f,

#into write_varyings
out.sprite_uv = uv_kish;
out.sprite_tint = vec4f(tint_kish.rgb * select(1, tint_kish.a, $(number) == 2), tint_kish.a);

#into shade
let sprite_texel = atlas_kish(in.sprite_uv);
result = sprite_texel * in.sprite_tint;
#slot sprite_fragment
#slot sprite_cut_out
if $(name) && sprite_is_in_world {
    var rgb = result.rgb;
    #slot fog_srgb
    // What the fog adds is covered by the sprite's alpha, as its own colour is.
    result = vec4f(select(rgb, min(rgb, vec3f(result.a)), $(number) == 2), result.a);
}
if $(number) == 2 {
    result *= sprite_opacity;
} else if $(number) == 4 {
    result = mix(vec4f(1), result, sprite_opacity);
} else {
    result.a = select(result.a * sprite_opacity, 1, $(number) == 0);
}
