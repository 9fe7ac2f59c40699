#into tone_map
rgb = 1 - exp2(rgb * -1.590579);
