// Image-based light, by the split sum. The terms of the irradiance start at frame.params[$(number)].
@group(0) @binding($(scene_binding)) var environment_cube: texture_cube<f32>;
@group(0) @binding($(scene_binding)) var environment_sampler: sampler;

fn irradiance_terms(first: u32) -> mat3x3f {
    let at = $(number) + first;
    return mat3x3f(frame.params[at].rgb, frame.params[at + 1].rgb, frame.params[at + 2].rgb);
}

// The diffuse light that reaches a surface, already divided by pi.
fn environment_irradiance(normal: vec3f) -> vec3f {
    let n = normal;
    return irradiance_terms(0) * n + irradiance_terms(3) * (n * n) + irradiance_terms(6) * (n * n.yzx);
}

// The light from about `direction`, gathered by a GGX lobe of this alpha.
fn environment_radiance(direction: vec3f, alpha: f32) -> vec3f {
    let levels = frame.params[$(number) + 9];
    let level = log2(levels.x * alpha) * levels.y;
    return textureSampleLevel(environment_cube, environment_sampler, direction, level).rgb;
}

#into environment
irradiance = environment_irradiance(normal);
let mirrored = environment_radiance(reflect(-to_eye, normal), indirect_alpha);
// Lagarde's estimate of how much of the reflection an occluded surface sees.
let openness = signed_cos_eye + occlusion;
specular_occlusion *= saturate(openness * openness + occlusion - 1);
// The roughest lobes gather from about the normal, as diffuse light does.
reflection = mix(mirrored, irradiance, indirect_alpha) * mix(brdf.xxx, brdf.yyy, f0) * specular_occlusion;

#into radiance
found = environment_radiance(direction, alpha);

#into irradiance
found = environment_irradiance(direction);
