#into sprite_fragment
color_kish = result;
result = $(name)_fragment();
