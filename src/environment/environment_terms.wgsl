// This matches EnvironmentTerms in environment.h.
struct EnvironmentTerms {
    irradiance: array<mat3x3f, 3>,
    size: f32,
    level_scale: f32,
    headroom: f32,
}

// The diffuse light that reaches a surface, already divided by pi.
fn irradiance_from(terms: array<mat3x3f, 3>, n: vec3f) -> vec3f {
    return terms[0] * n + terms[1] * (n * n) + terms[2] * (n * n.yzx);
}
