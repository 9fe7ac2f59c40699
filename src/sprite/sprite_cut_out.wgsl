#into sprite_cut_out
if sprite_texel.a < sprite_cutoff {
    discard;
}
