// Image-based light, by the split sum. The terms of the irradiance start at frame.params[$(number)].
@group(0) @binding($(scene_binding)) var environment_cube: texture_cube<f32>;
@group(0) @binding($(scene_binding)) var environment_sampler: sampler;

fn irradiance_terms(first: u32) -> mat3x3f {
    let at = $(number) + first;
    return mat3x3f(frame.params[at].rgb, frame.params[at + 1].rgb, frame.params[at + 2].rgb);
}

fn irradiance_at(n: vec3f) -> vec3f {
    return irradiance_terms(0) * n + irradiance_terms(3) * (n * n) + irradiance_terms(6) * (n * n.yzx);
}

#into environment
irradiance = irradiance_at(normal);
let level = log2(environment_levels.x * indirect_alpha) * environment_levels.y;
let mirrored = textureSampleLevel(environment_cube, environment_sampler, reflect(-to_eye, normal), level).rgb;
// Lagarde's estimate of how much of the reflection an occluded surface sees.
let openness = signed_cos_eye + occlusion;
specular_occlusion *= saturate(openness * openness + occlusion - 1);
// The roughest lobes gather from about the normal, as diffuse light does.
reflection = mix(mirrored, irradiance, indirect_alpha) * mix(brdf.xxx, brdf.yyy, f0) * specular_occlusion;
