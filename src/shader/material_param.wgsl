// Loading the whole vector lets the compiler share the load among the parameters in it.
#into params
let $(name) = vec4f(data[material_at + $(vector)]).$(lanes);
