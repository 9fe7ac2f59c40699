// One level of an environment: the source under a GGX lobe, by importance sampling. Each sample reads the mipmap that
// covers its share of the lobe, so a small sun leaves no speckles.
#needs cube_texel
#needs each_texel
#needs environment_terms

@group(0) @binding(0) var<uniform> terms: EnvironmentTerms;
@group(0) @binding(1) var source: texture_cube<f32>;
@group(0) @binding(2) var source_sampler: sampler;
@group(0) @binding(3) var filled: texture_storage_2d_array<rgba16float, write>;

fn gather(normal: vec3f, alpha: f32, count: u32) -> vec3f {
    let tangent = normalize(cross(select(vec3f(1, 0, 0), vec3f(0, 0, 1), abs(normal.z) < .999), normal));
    let frame = mat3x3f(tangent, cross(normal, tangent), normal);
    // A sample's solid angle is 4 / (count D), and it reads texels of four times that.
    let first_level = log2(24 * terms.size * terms.size / (f32(count) * alpha * alpha)) / 2;
    var sum = vec4f();
    for (var i = 0u; i < count; i++) {
        let outward = f32(reverseBits(i)) * 0x1p-32;
        let spread = alpha * alpha / mix(1, alpha * alpha, outward); // the D of this half vector is alpha^2 / (pi spread^2)
        let sin2_half = spread * outward;
        let cos_light = 1 - 2 * sin2_half;
        if cos_light > 0 {
            let around = 2 * PI * f32(i) / f32(count);
            let toward = frame * vec3f(2 * sqrt(sin2_half * (1 - sin2_half)) * vec2f(cos(around), sin(around)), cos_light);
            sum += vec4f(textureSampleLevel(source, source_sampler, toward, first_level + log2(spread)).rgb, 1) * cos_light;
        }
    }
    return sum.rgb / sum.a;
}

#into fill_texel
let normal = normalize(through_texel(texel.z, vec2f(texel.xy) + .5, size.x));
let shrink = terms.size / f32(size.x);
var light = textureSampleLevel(source, source_sampler, normal, 0).rgb;
if shrink > 1 {
    // The large levels have narrow lobes, which few samples cover.
    light = gather(normal, pow(shrink, 1 / terms.level_scale) / terms.size, min(u32(32 * shrink * shrink), 4096));
}
textureStore(filled, texel.xy, texel.z, vec4f(min(light * terms.headroom, vec3f(LARGEST_HALF)), 1));
