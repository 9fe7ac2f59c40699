// Where the normal turns quickly from pixel to pixel, a rougher lobe stands in for the many that the pixel covers.
#into adjust
let turn = max(length(dpdx(normal)), length(dpdy(normal)));
direct_alpha = alpha_of(max(roughness, pow(clamp(turn, 1e-9, 1), .666)));
indirect_alpha += turn * .75;
