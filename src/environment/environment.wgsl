// The scene's image-based light, by the split sum.
#needs environment_terms

@group(0) @binding($(scene_binding)) var<uniform> environment: EnvironmentTerms;
@group(0) @binding($(scene_binding)) var environment_cube: texture_cube<f32>;
@group(0) @binding($(scene_binding)) var environment_sampler: sampler;

fn environment_irradiance(normal: vec3f) -> vec3f {
    var toward = normal;
    var gain = 1.;
    #slot adjust_environment
    return irradiance_from(environment.irradiance, toward) * gain;
}

// The light from about `direction`, gathered by a GGX lobe of this alpha.
fn environment_radiance(direction: vec3f, alpha: f32) -> vec3f {
    var toward = direction;
    var gain = 1.;
    #slot adjust_environment
    #right_handed toward.z = -toward.z;
    let level = log2(environment.size * alpha) * environment.level_scale;
    return textureSampleLevel(environment_cube, environment_sampler, toward, level).rgb * gain;
}

#into radiance
found = environment_radiance(direction, alpha);

#into irradiance
found = environment_irradiance(direction);
