// Refraction in screen space: the ray crosses the thickness, and reads the opaque scene where it comes out.
// $(number) is 1 if each colour has a ray of its own.
#needs brightest
#needs mesh_scale

#into combine
{
    let transmission = transmission_factors.x * transmission_intensity_map.r;
    let ior = transmission_factors.y;
    let thickness = transmission_factors.z * transmission_thickness_map.g * in.mesh_scale;
    // A rough surface blurs less as its ior nears the air's.
    let haze = indirect_alpha * saturate(3 - 3 / ior);
    var behind = opaque_scene_at(position + refract(-to_eye, mirror_normal, 1 / ior) * thickness, haze);
    if $(number) == 1 {
        let parting = .04 * dispersion * (ior - 1);
        behind.r = opaque_scene_at(position + refract(-to_eye, mirror_normal, 1 / (ior - parting)) * thickness, haze).r;
        behind.b = opaque_scene_at(position + refract(-to_eye, mirror_normal, 1 / (ior + parting)) * thickness, haze).b;
    }
    var passing = transmission * (1 - brightest(reflected_share)) * environment_intensity;
    #slot under_coat
    rgb += behind * albedo * pow(max(attenuation.rgb, vec3f(1e-30)), vec3f(thickness / attenuation.a)) * passing;
    albedo *= 1 - transmission;
}
