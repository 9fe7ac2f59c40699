#needs derive_frame

#into surface
let $(name)_frame = derive_frame(smooth_normal * side, $(name)_uv, side);
