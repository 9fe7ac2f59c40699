#into outputs
@location($(number)) channel$(number): vec4f,

#into output
output.channel$(number) = $(name);
