#needs as_srgb

#into maps
let $(name)_rgb = as_srgb($(name).rgb, $(number) != 0);
