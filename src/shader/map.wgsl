// Samples the material's map $(number) at the coordinates $(name).
@group(1) @binding($(material_binding)) var map_$(number): texture_2d<f32>;
@group(1) @binding($(material_binding)) var sampler_$(number): sampler;

#into maps
let uv_$(number) = $(name);
let texel_$(number) = textureSample(map_$(number), sampler_$(number), uv_$(number));
