// Khronos PBR Neutral: takes off the Fresnel floor, and above 0.76 compresses towards white.
#into tone_map
let darkest = min(min(min(rgb.r, rgb.g), rgb.b), .08);
rgb -= darkest * (1 - darkest * 6.25);
let peak = max(max(rgb.r, rgb.g), rgb.b);
if peak > .76 {
    let new_peak = 1 - .0576 / (peak - .52);
    rgb = new_peak * mix(vec3f(1), rgb / peak, 1 / (1 + (peak - new_peak) * .15));
}
rgb = max(rgb, vec3f());
