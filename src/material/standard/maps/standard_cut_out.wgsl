// It comes last, after all that takes derivatives.
#into standard_finish
if diffuse_map.a < alpha_cutoff {
    discard;
}
