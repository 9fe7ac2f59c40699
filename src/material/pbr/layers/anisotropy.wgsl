// GGX with two roughnesses, in the frame of the map $(name). $(number) is 1 if a map gives the direction,
// and 2 for the older model of node materials, which narrows the lobe one way as it widens it the other.
#into adjust
let stretch = anisotropy_factors.z * anisotropy_map.b;
let painted = select(vec2f(1, 0), anisotropy_map.rg * 2 - 1, $(number) == 1);
let grain = painted.x * anisotropy_factors.xy + painted.y * anisotropy_factors.yx * vec2f(-1, 1);
// The nudge keeps all finite where the mesh has no frame.
let nudge = vec3f(1, 2, 3) * 1e-12;
let along = normalize(normalize($(name)_frame[0] + nudge) * grain.x + normalize($(name)_frame[1] + nudge) * grain.y + nudge);
let crosswise = normalize(cross($(name)_frame[2], along));
let plain_alpha = alpha_of(roughness);
let widths = vec2f(mix(plain_alpha, 1, stretch * stretch), plain_alpha);
let older_widths = max(plain_alpha * vec2f(1 + stretch, 1 - stretch), vec2f(.0005));
let alphas = max(select(widths, older_widths, $(number) == 2), vec2f(blur.x * blur.x));
let widened = mat3x3f(along * alphas.x, crosswise * alphas.y, normal);
let narrowed = mat3x3f(along / alphas.x, crosswise / alphas.y, normal);
let eye_slope = length(vec3f((to_eye * widened).xy, cos_eye));

// The environment is read through a normal that leans as a groove's wall would.
let unbent = 1 - stretch * (1 - roughness);
let groove_normal = normalize(cross(cross(crosswise, to_eye), crosswise));
mirror_normal = normalize(mix(groove_normal, normal, unbent * unbent * unbent * unbent));

#into layer_light
let half_slope = vec3f((halfway * narrowed).xy, cos_half);
let spread = dot(half_slope, half_slope);
let masking = cos_light * eye_slope + cos_eye * length(vec3f((to_light * widened).xy, cos_light));
lobe = 1 / max(2 * PI * alphas.x * alphas.y * spread * spread * masking, 1e-20);
