#into custom_shade
result = $(name)_fragment();
