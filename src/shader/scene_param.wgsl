#into params
let $(name) = frame.params[$(vector)].$(lanes);
