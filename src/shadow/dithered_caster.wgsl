// A blended caster leaves holes in the order of an 8 x 8 Bayer matrix, which the filter turns into a lighter shadow.
#into shade
let dither_cell = vec2u(in.clip.xy);
let dither_planes = ((vec3u(dither_cell.x ^ dither_cell.y) >> vec3u(0, 1, 2)) & vec3u(1)) * 2;
let dither_rank = dot(dither_planes + ((vec3u(dither_cell.y) >> vec3u(0, 1, 2)) & vec3u(1)), vec3u(16, 4, 1));
if result.a * 64 <= f32(dither_rank) + .5 {
    discard;
}
