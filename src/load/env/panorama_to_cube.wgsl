// The first level of a cube, from an RGBE panorama. It takes the nearest pixel at each texel's corner, as Babylon.js
// does, and a grid of them where the panorama is the finer.
#needs cube_texel
#needs each_texel
#needs environment_terms

@group(0) @binding(0) var<uniform> terms: EnvironmentTerms;
@group(0) @binding(1) var panorama: texture_2d<u32>;
@group(0) @binding(2) var filled: texture_storage_2d_array<rgba16float, write>;

fn light_from(d: vec3f) -> vec3f {
    let last = textureDimensions(panorama) - 1;
    let place = vec2f(atan2(d.x, d.z + 1e-20) / (2 * PI) + .5, atan2(length(d.xz), -d.y) / PI);
    let pixel = min(vec2u(place * vec2f(last + 1) + .5), last);
    let rgbe = textureLoad(panorama, vec2u(pixel.x, last.y - pixel.y), 0);
    return vec3f(rgbe.rgb) * exp2(f32(clamp(rgbe.a, 36, 200)) - 136);
}

#into fill_texel
let grid = clamp((textureDimensions(panorama).x + 2 * size.x) / (4 * size.x), 1, 32);
var sum = vec3f();
for (var i = 0u; i < grid * grid; i++) {
    sum += light_from(through_texel(texel.z, vec2f(texel.xy) + vec2f(vec2u(i % grid, i / grid)) / f32(grid), size.x));
}
textureStore(filled, texel.xy, texel.z, vec4f(min(sum / (f32(grid * grid) * terms.headroom), vec3f(LARGEST_HALF)), 1));
