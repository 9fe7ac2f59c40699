#into maps
let $(name) = texel_$(number);
let $(name)_uv = uv_$(number);
