// An unlit colour under the scene's image processing. $(number) is 1 to dither it.
#into shade
var rgb = vec3f(1);
var opacity = 1.;
#slot backdrop
rgb = max(rgb * tint, vec3f());
var ceiling = 1.;
#slot tone_map
rgb = min(pow(rgb, vec3f(1 / 2.2)), vec3f(ceiling));
#slot grade
// Jimenez's interleaved gradient noise, half a step either way.
let noise = fract(52.9829189 * fract(dot(in.clip.xy, vec2f(.06711056, .00583715)))) - .5;
result = vec4f(rgb + noise * $(number) / 255, opacity);
