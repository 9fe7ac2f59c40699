// Sums a cube into the quadratic for diffuse light. One workgroup does it all, a column of texels to a thread.
#needs cube_texel
#needs environment_terms

const THREADS = 256u;
const MIN_SIZE = 16u; // on a coarser grid, the samples' solid angles do not add up to the sphere's

@group(0) @binding(0) var<storage, read_write> terms: EnvironmentTerms;
@group(0) @binding(1) var source: texture_cube<f32>;
@group(0) @binding(2) var source_sampler: sampler;

var<workgroup> shares: array<mat3x3f, THREADS>;

fn outer(color: vec3f, weights: vec3f) -> mat3x3f {
    return mat3x3f(color * weights.x, color * weights.y, color * weights.z);
}

@compute @workgroup_size(THREADS)
fn main(@builtin(local_invocation_index) column: u32) {
    let size = clamp(textureDimensions(source).x, MIN_SIZE, THREADS);
    let level = max(log2(f32(textureDimensions(source).x) / f32(size)), 0);
    var sums: array<mat3x3f, 3>;
    for (var row = 0u; row < 6 * size && column < size; row++) {
        let through = through_texel(row / size, vec2f(vec2u(column, row % size)) + .5, size);
        let nearness = inverseSqrt(dot(through, through));
        let d = through * nearness;
        // Babylon.js's ceiling, which keeps a sun from ringing all round the sphere.
        let light = clamp(textureSampleLevel(source, source_sampler, d, level).rgb * terms.headroom, vec3f(), vec3f(4096));
        let share = light * (4 * nearness * nearness * nearness / (f32(size * size) * 32 * PI));
        // The cosine lobe, to second order in the angle's cosine c, is (3 + 16 c + 15 c^2) / 32.
        sums[0] += outer(share, 16 * d);
        sums[1] += outer(share, 3 + 15 * d * d);
        sums[2] += outer(share, 30 * d * d.yzx);
    }
    for (var band = 0; band < 3; band++) {
        shares[column] = sums[band];
        for (var half = THREADS / 2; half > 0; half /= 2) {
            workgroupBarrier();
            if column < half {
                shares[column] += shares[column + half];
            }
        }
        if column == 0 {
            terms.irradiance[band] = shares[0];
        }
        workgroupBarrier();
    }
}
