// Calls the code $(name), whose uniforms' address is the parameter $(number).
#needs post_user_inputs

#into effects
color_kish = color;
$(name)_load(frame.params[$(number)]);
color = $(name)_fragment();
