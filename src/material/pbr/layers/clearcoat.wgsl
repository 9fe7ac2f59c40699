// A second GGX lobe, with Kelemen's visibility. What it reflects does not reach the layers below.
#into surface
let coat = coat_factors.x * clearcoat_intensity_map.r;
let coat_roughness = saturate(coat_factors.y * clearcoat_roughness_map.g);
let coat_f0 = vec3f(coat_root_f0 * coat_root_f0);
var coat_normal = smooth_normal;
var coat_horizon = 1.;

#into adjust
let coat_cos_eye = abs(dot(coat_normal, to_eye)) + 1e-7;
let coat_brdf = look_up(brdf_table, coat_cos_eye, coat_roughness);
let coat_blur = blur_of(coat_normal);
let coat_alpha = alpha_of(max(coat_roughness, coat_blur.x));
let through_coat = 1 - coat * schlick(coat_f0, 1, coat_cos_eye).r;
var coat_highlight = vec3f();
var coat_reflection = vec3f();

#into coat_light
let coat_fresnel = coat * schlick(coat_f0, 1, cos_between).r;
let coat_cosines = saturate(coat_normal * mat2x3f(to_light, halfway));
let coat_peak = coat_alpha / (mix(1, coat_alpha * coat_alpha, coat_cosines.y * coat_cosines.y) * max(cos_between, 1e-4));
coat_highlight += light.diffuse * (strength * coat_fresnel * coat_cosines.x * coat_peak * coat_peak / (4 * PI));
strength *= 1 - coat_fresnel;

#into reflect
reflected_share *= through_coat;

#into layer_environment
irradiance *= through_coat;
coat_reflection = radiance_at(reflect(-to_eye, coat_normal), alpha_of(coat_roughness) + coat_blur.y);

#into combine
coat_highlight *= (1 + f0 * (1 / coat_brdf.y - 1)) * direct_intensity;
coat_reflection *= mix(coat_brdf.xxx, coat_brdf.yyy, coat_f0) * (coat * coat_horizon * environment_intensity);
rgb += coat_highlight;
reflection += coat_reflection;

// Other layers place these two.
#into under_coat
passing *= through_coat;

#into over_film
outer_ior = mix(1, coat_ior, coat);
