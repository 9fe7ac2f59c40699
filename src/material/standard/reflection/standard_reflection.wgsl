// Another fragment declares `mirror_texel`. $(number) is 1 if that is linear.
#needs as_srgb

#into standard_finish
var mirror_ray = reflect(-to_eye, normal);
#slot standard_mirror
var mirrored = as_srgb(mirror_texel.rgb, $(number) != 0) * reflection_level;
#slot standard_mirrored
rgb += mirrored;
