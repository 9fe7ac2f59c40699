// Samples the material's map $(number) with its sampler $(name).
@group(1) @binding($(material_binding)) var map_$(number): texture_2d<f32>;

#into maps
let texel_$(number) = textureSample(map_$(number), sampler_$(name), uv_$(number));
