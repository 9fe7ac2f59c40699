// Stands in for a layer's missing map, and folds away.
#into maps
let $(name) = vec4f(1);
let $(name)_uv = uv0;
