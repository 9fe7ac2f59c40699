// This matches EnvironmentTerms in environment.h.
struct EnvironmentTerms {
    irradiance: array<mat3x3f, 3>,
    size: f32,
    level_scale: f32,
    headroom: f32,
}

// The diffuse light that reaches a surface, already divided by pi.
// As in Babylon.js, a right-handed build turns Z round wherever a direction meets an environment or a cube.
fn irradiance_from(terms: array<mat3x3f, 3>, m: vec3f) -> vec3f {
    var n = m;
    #right_handed n.z = -n.z;
    return terms[0] * n + terms[1] * (n * n) + terms[2] * (n * n.yzx);
}
