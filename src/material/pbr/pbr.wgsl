// Metallic-roughness shading: Lambert's diffuse term, and GGX with height-correlated Smith masking.
#needs lights

const PI = 3.14159265;

@group(1) @binding($(material_binding)) var brdf_table: texture_2d<f32>;
@group(1) @binding($(material_binding)) var brdf_sampler: sampler;

// The floor keeps a mirror's highlight finite.
fn alpha_of(roughness: f32) -> f32 {
    return roughness * roughness + .0005;
}

// The distribution of normals times the visibility.
fn ggx(cos_half: f32, cos_light: f32, cos_eye: f32, alpha: f32) -> f32 {
    let alpha2 = alpha * alpha;
    let spread = mix(1, alpha2, cos_half * cos_half);
    let cosines = vec2f(cos_light, cos_eye);
    let masking = dot(cosines.yx, sqrt(mix(cosines * cosines, vec2f(1), alpha2)));
    return alpha2 / (2 * PI * spread * spread * masking);
}

fn schlick(f0: vec3f, cosine: f32) -> vec3f {
    let rest = 1 - saturate(cosine);
    let rest2 = rest * rest;
    return mix(f0, vec3f(1), rest2 * rest2 * rest);
}

// The specular lobe's albedo: y with a Fresnel term of one, and x the part that Schlick's term adds at an angle.
// The table's edge texels lie on the ends of both ranges, and its columns are closer near grazing.
fn look_up_brdf(cos_eye: f32, roughness: f32) -> vec2f {
    return textureSampleLevel(brdf_table, brdf_sampler, (vec2f(sqrt(cos_eye), roughness) * 31 + .5) / 32, 0).xy;
}

#into light
let cos_light = clamp(facing, 1e-7, 1);
if is_placed {
    strength /= max(dot(offset, offset), 1e-7);
}
if is_spot {
    // A spherical Gaussian that is down to a hundredth at the cone's edge.
    strength *= pow(.01, (1 - cos_off_axis) / (1 - light.cos_half_angle));
}
diffuse_light += strength * mix(light.ground, light.diffuse * select(1 / PI, 1, is_hemispheric), cos_light);
let lobe = ggx(saturate(dot(normal, halfway)), cos_light, cos_eye, direct_alpha);
specular_light += light.diffuse * schlick(f0, dot(to_eye, halfway)) * (lobe * cos_light * strength);

#into shade
var base = base_color * color;
var metallic = metallic_factor;
var roughness = roughness_factor;
var emissive = emissive_factor;
var occlusion = 1.;
let smooth_normal = normal * side;
#slot surface
normal *= side;
roughness = saturate(roughness);

let signed_cos_eye = dot(normal, to_eye);
let cos_eye = abs(signed_cos_eye) + 1e-7;
let albedo = base.rgb * ((1 - reflectance) * (1 - metallic));
let f0 = mix(vec3f(reflectance), base.rgb, metallic);
let brdf = look_up_brdf(cos_eye, roughness);
var direct_alpha = alpha_of(roughness);
var indirect_alpha = direct_alpha;
var specular_occlusion = 1.;
#slot adjust

var diffuse_light = vec3f();
var specular_light = vec3f();
#slot lights
var irradiance = vec3f();
var reflection = vec3f();
#slot environment

// Puts back the light that bounces between microfacets, which the lobe leaves out.
let multiple_scattering = 1 + f0 * (1 / brdf.y - 1);
let highlight = specular_light * multiple_scattering * direct_intensity;
reflection *= multiple_scattering * environment_intensity;
var rgb = albedo * (diffuse_light * direct_intensity + irradiance * (occlusion * environment_intensity));
rgb = max(rgb + highlight + reflection + emissive, vec3f());
var opacity = 1.;
#slot opacity

#slot tone_map
rgb = saturate(pow(rgb, vec3f(1 / 2.2)));
#slot grade
result = vec4f(rgb, opacity);
