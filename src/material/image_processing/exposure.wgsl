// Exposure and contrast. A tone mapping's fragment follows this one in `tone_map`.
#into tone_map
rgb *= exposure;

#into grade
// More contrast leans towards an S-curve, and less towards mid grey.
let graded = select(vec3f(.5), smoothstep(vec3f(), vec3f(1), rgb), contrast > 1);
rgb = max(mix(rgb, graded, abs(contrast - 1)), vec3f());

// For materials that light sRGB values.
#into process_srgb
rgb = pow(max(rgb, vec3f()), vec3f(2.2));
#slot tone_map
rgb = saturate(pow(rgb, vec3f(1 / 2.2)));
#slot grade
