@group(1) @binding($(material_binding)) var sampler_$(number): sampler;
