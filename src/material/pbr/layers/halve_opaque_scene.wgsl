// A mipmap level. The bilinear filter averages four texels of the level before.
#needs each_texel

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;
@group(0) @binding(2) var filled: texture_storage_2d<rgba16float, write>;

#into fill_texel
textureStore(filled, texel.xy, textureSampleLevel(source, source_sampler, (vec2f(texel.xy) + .5) / vec2f(size), 0));
