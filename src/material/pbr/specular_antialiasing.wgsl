// Where the normal turns quickly from pixel to pixel, a rougher lobe stands in for the many that the pixel covers.
#into blur
let turn = max(length(dpdx(direction)), length(dpdy(direction)));
blur = vec2f(pow(clamp(turn, 1e-9, 1), .666), turn * .75);
