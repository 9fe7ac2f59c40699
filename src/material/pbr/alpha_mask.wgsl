#into opacity
if base.a < alpha_cutoff {
    discard;
}
