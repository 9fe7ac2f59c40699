#into params
let $(name) = data[material_at + $(vector)].$(lanes);
