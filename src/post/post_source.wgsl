// With mipmaps, where it has them.
#into effects
color = textureSample(source_image, source_sampler, uv);
