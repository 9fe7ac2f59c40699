#into backdrop
opacity *= 1 - smoothstep(0, .5, length(uv0 - .5));
