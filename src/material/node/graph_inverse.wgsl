// By the cross products of the columns' upper parts, after Lengyel.
fn graph_inverse(m: mat4x4f) -> mat4x4f {
    let s = cross(m[0].xyz, m[1].xyz);
    let t = cross(m[2].xyz, m[3].xyz);
    let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w;
    let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w;
    let rows = mat4x4f(
        vec4f(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t)),
        vec4f(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t)),
        vec4f(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s)),
        vec4f(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s)));
    return transpose(rows) * (1 / (dot(s, v) + dot(t, u)));
}
