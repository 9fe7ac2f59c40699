#needs post_draw
#into effects
color = textureSample(source_image, source_sampler, uv);
