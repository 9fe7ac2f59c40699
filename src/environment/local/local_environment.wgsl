// A material's own environment. Its walls start at the material's vector $(number).
#needs environment_terms
#needs volume

@group(1) @binding($(material_binding)) var<uniform> local_terms: EnvironmentTerms;
@group(1) @binding($(material_binding)) var local_cube: texture_cube<f32>;

var<private> local_walls: Volume;

#into surface
{
    let at = material_at + $(number);
    local_walls = Volume(data[at].xyz, data[at].w, data[at + 1].xyz, data[at + 1].w, data[at + 2].xyz, data[at + 2].w);
}

#into radiance
let level = log2(local_terms.size * alpha) * local_terms.level_scale;
found = textureSampleLevel(local_cube, brdf_sampler, project_on(local_walls, direction), level).rgb * local_gain();

#into irradiance
found = irradiance_from(local_terms.irradiance, direction) * local_gain();
