#needs tangents

#into surface
let $(name)_frame = mat3x3f(in.frame_u, in.frame_v, in.frame_n);
