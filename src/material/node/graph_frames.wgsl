// Tangent frames and bent normals, with the screen's y counting upward as it does in a graph.
#needs derive_frame

const GRAPH_HAS_TANGENTS = (GRAPH_ATTRIBUTES & 4) != 0;

// The last PerturbNormal block's, which the PBR block's layers take over.
var<private> graph_bump_frame: mat3x3f;
var<private> graph_bump_signs = vec2f(1);

var<private> graph_handedness = 1.;

fn graph_frame_along(up: vec3f, along: vec3f, handedness: f32) -> mat3x3f {
    let n = normalize(up);
    let t = normalize(along);
    return mat3x3f(t, cross(n, t) * handedness, n);
}

// By the tangent if it is given and the mesh has one, and otherwise by how `uv` runs across the screen.
fn graph_frame(up: vec3f, along: vec3f, uv: vec2f, side: f32) -> mat3x3f {
    let derived = derive_frame(up, uv, side);
    if GRAPH_HAS_TANGENTS && any(along != vec3f()) {
        return graph_frame_along(up, along, graph_handedness);
    }
    return mat3x3f(derived[0] * -graph_bump_signs.x, derived[1] * graph_bump_signs.y, up);
}

fn graph_slope_normal(height: f32, at: vec3f, up: vec3f) -> vec3f {
    let across = cross(dpdy(at), up);
    let lean = -across * dpdx(height) - cross(up, dpdx(at)) * dpdy(height);
    return normalize(abs(dot(across, dpdx(at))) * up - lean * vec3f(1, -1, 1));
}
