#into output
result = $(name);
