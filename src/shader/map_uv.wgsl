#into maps
var uv_$(number) = $(name);
