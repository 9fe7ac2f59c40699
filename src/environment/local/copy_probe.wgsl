// One level of a probe, from the level of its environment that has the same lobe.
#needs cube_texel
#needs each_texel
#needs environment_terms

@group(0) @binding(0) var<uniform> terms: EnvironmentTerms;
@group(0) @binding(1) var source: texture_cube<f32>;
@group(0) @binding(2) var source_sampler: sampler;
@group(0) @binding(3) var ruler: texture_cube<f32>; // of the probes' size
@group(0) @binding(4) var filled: texture_storage_2d_array<rgba16float, write>;

#into fill_texel
let first_size = f32(textureDimensions(ruler).x);
let level = (log2(first_size / f32(size.x)) / .8 + log2(terms.size / first_size)) * terms.level_scale;
let toward = through_texel(texel.z, vec2f(texel.xy) + .5, size.x);
textureStore(filled, texel.xy, texel.z, textureSampleLevel(source, source_sampler, toward, level));
