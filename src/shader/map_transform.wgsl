#into maps
uv_$(name) = vec3f(uv_$(name), 1) * mat2x3f(data[material_at + $(number)].xyz, data[material_at + $(number) + 1].xyz);
