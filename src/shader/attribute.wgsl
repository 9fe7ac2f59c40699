// A vertex attribute of $(number) floats, read into the variable $(name).
#into attributes
@location($(attribute_location)) $(name): vec$(number)f,

#into read_attributes
$(name) = vertex.$(name);
