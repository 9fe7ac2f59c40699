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

fn schlick(f0: vec3f, f90: f32, cosine: f32) -> vec3f {
    let rest = 1 - saturate(cosine);
    let rest2 = rest * rest;
    return mix(f0, vec3f(f90), rest2 * rest2 * rest);
}

// Its anisotropic filter averages over a pixel where the angle or the roughness changes quickly, as in Babylon.js.
fn look_up(table: texture_2d<f32>, cos_eye: f32, roughness: f32) -> vec2f {
    return textureSample(table, brdf_sampler, vec2f(cos_eye, roughness)).xy;
}

// What specular antialiasing asks for: x is the least roughness under lights, and y widens the environment's lobe.
fn blur_of(direction: vec3f) -> vec2f {
    var blur = vec2f();
    #slot blur
    return blur;
}

// The scene's environment fills these two slots, and a material's own may then override it.
fn radiance_at(direction: vec3f, alpha: f32) -> vec3f {
    var found = vec3f();
    #slot radiance
    return found;
}

fn irradiance_at(direction: vec3f) -> vec3f {
    var found = vec3f();
    #slot irradiance
    return found;
}

#into light
var fade = 1.;
if is_placed {
    fade /= max(dot(offset, offset), 1e-7);
}
if is_spot {
    // A spherical Gaussian that is down to a hundredth at the cone's edge.
    fade *= pow(.01, (1 - cos_off_axis) / (1 - light.cos_half_angle));
}
#slot falloff
strength *= fade;
let cos_between = dot(to_eye, halfway);
#slot coat_light
let cos_light = clamp(facing, 1e-7, 1);
let cos_half = saturate(dot(normal, halfway));
var diffuse = mix(light.ground, light.diffuse * select(1 / PI, 1, is_hemispheric), cos_light);
var lobe = ggx(cos_half, cos_light, cos_eye, direct_alpha);
var fresnel = schlick(f0, f90, cos_between);
#slot layer_light
diffuse_light += diffuse * strength;
specular_light += light.diffuse * fresnel * (lobe * cos_light * strength);

#into shade
var base = base_color * color;
var metallic = metallic_factor;
var roughness = roughness_factor;
var emissive = emissive_factor;
var occlusion = 1.;
var dielectric = vec3f(reflectance);
var f90 = 1.;
let smooth_normal = normal * side;
#slot surface
normal *= side;
roughness = saturate(roughness);

let signed_cos_eye = dot(normal, to_eye);
let cos_eye = abs(signed_cos_eye) + 1e-7;
// The specular lobe's albedo: y with a Fresnel term of one, and x the part that Schlick's term adds at an angle.
let brdf = look_up(brdf_table, cos_eye, roughness);
let blur = blur_of(normal);
let direct_alpha = alpha_of(max(roughness, blur.x));
let indirect_alpha = alpha_of(roughness) + blur.y;
var albedo = base.rgb * (1 - dielectric) * (1 - metallic);
var f0 = mix(dielectric, base.rgb, metallic);
var mirror_normal = normal;
var horizon = 1.;
#slot adjust

var diffuse_light = vec3f();
var specular_light = vec3f();
#slot lights

// Lagarde's estimate of how much of the reflection an occluded surface sees.
let openness = signed_cos_eye + occlusion;
let cavity = saturate(openness * openness + occlusion - 1);
let lobe_albedo = (f90 - f0) * brdf.x + f0 * brdf.y;
var reflected_share = lobe_albedo * (cavity * horizon);
var mirrored = reflect(-to_eye, mirror_normal);
var irradiance = vec3f();
var reflection = vec3f();
#slot reflect
#slot indirect

// Puts back the light that bounces between microfacets, which the lobe leaves out.
let multiple_scattering = 1 + f0 * (1 / brdf.y - 1);
var highlight = specular_light * multiple_scattering * direct_intensity;
reflection *= reflected_share * multiple_scattering * environment_intensity;
var rgb = vec3f();
#slot combine
rgb += albedo * (diffuse_light * direct_intensity + irradiance * (occlusion * environment_intensity));
rgb += highlight + reflection;
#slot lit
rgb = max(rgb + emissive, vec3f());
var opacity = 1.;
var ceiling = 1.;
#slot opacity

#slot fog
#slot tone_map
rgb = min(pow(rgb, vec3f(1 / 2.2)), vec3f(ceiling));
#slot grade
result = vec4f(rgb, opacity);

#into geometry
out_albedo = albedo;
out_reflectivity = vec4f(f0, 1 - roughness);
out_irradiance = albedo * (diffuse_light * direct_intensity + irradiance * (occlusion * environment_intensity));
