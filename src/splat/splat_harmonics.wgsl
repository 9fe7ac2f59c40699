// The colour that a splat's spherical harmonics add, seen in a direction of the cloud's own space.
#needs splat_cloud
@group(0) @binding(6) var<storage> harmonics: array<u32>;

// Three words hold four coefficients.
fn weigh(at: u32, weights: vec4f) -> vec3f {
    let a = unpack4x8unorm(harmonics[at]) * 2 - 1;
    let b = unpack4x8unorm(harmonics[at + 1]) * 2 - 1;
    let c = unpack4x8unorm(harmonics[at + 2]) * 2 - 1;
    return mat4x3f(a.xyz, vec3f(a.w, b.xy), vec3f(b.zw, c.x), c.yzw) * weights;
}

fn tint_of(index: u32, direction: vec3f) -> vec3f {
    let degree = cloud.degree;
    let at = index * (3u << (degree - 1));
    let x = direction.x;
    let y = direction.y;
    let z = direction.z;
    let s = direction * direction;
    var tint = weigh(at, vec4f(.48860251 * vec3f(-y, z, -x), select(0, 1.0925484 * x * y, degree > 1)));
    if degree > 1 {
        tint += weigh(at + 3, vec4f(-1.0925484 * y * z, .31539157 * (3 * s.z - 1), -1.0925484 * x * z, .54627422 * (s.x - s.y)));
    }
    if degree > 2 {
        let ring = -.45704579 * (5 * s.z - 1);
        tint += weigh(at + 6, vec4f(-.59004359 * y * (3 * s.x - s.y), 2.8906114 * x * y * z, ring * y, .37317633 * z * (5 * s.z - 3)));
        tint += weigh(at + 9, vec4f(ring * x, 1.4453057 * z * (s.x - s.y), -.59004359 * x * (s.x - 3 * s.y), 0));
    }
    return tint;
}
