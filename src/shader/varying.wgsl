// Carries the variable $(name), of $(number) floats, from the vertex stage to the fragment stage.
#into varyings
@location($(varying_location)) $(name): vec$(number)f,

#into write_varyings
out.$(name) = $(name);

#into read_varyings
$(name) = in.$(name);
