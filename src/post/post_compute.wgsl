// Fills an image of the format $(name).
#needs each_texel

@group(2) @binding(0) var filled: texture_storage_2d<$(name), write>;

#into fill_texel
textureStore(filled, texel.xy, color_at_kish((vec2f(texel.xy) + .5) / frame.size));
