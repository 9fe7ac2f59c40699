#into morph_attributes
$(name) += share.x * data[offsets + $(vector)].$(lanes);
