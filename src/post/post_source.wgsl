#into effects
color = source(uv);
