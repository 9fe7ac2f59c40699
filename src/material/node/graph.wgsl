// What the code of every graph stands on.
#needs instance_values
#needs shadow_at

const GRAPH_IS_PBR = ($(number)u & 1) != 0;
const GRAPH_ATTRIBUTES = $(number)u >> 1; // those that it reads and the mesh has

var<private> graph_is_blended: bool; // its matrix is uneven only for being a blend of joints

// As in Babylon.js, a mesh that is scaled unevenly turns its directions by the inverse transpose.
fn graph_turn(m: mat4x4f, v: vec3f, holds_world: bool) -> vec3f {
    let b = mat3x3f(m[0].xyz, m[1].xyz, m[2].xyz);
    let squares = vec3f(dot(b[0], b[0]), dot(b[1], b[1]), dot(b[2], b[2]));
    let cofactors = mat3x3f(cross(b[1], b[2]), cross(b[2], b[0]), cross(b[0], b[1]));
    let volume = dot(b[0], cofactors[0]);
    let is_stretched = any(abs(squares.xy - squares.z) > squares.zz * 1e-3);
    let uneven = holds_world && !graph_is_blended && volume != 0 && is_stretched;
    return select(b * v, cofactors * v / volume, uneven);
}

fn graph_encode(c: vec4f, to_gamma: bool, to_linear: bool) -> vec4f {
    let power = select(1., 1 / 2.2, to_gamma) * select(1., 2.2, to_linear);
    return select(c, vec4f(pow(max(c.rgb, vec3f(1e-9)), vec3f(power)), c.a), to_gamma != to_linear);
}

// For the blocks that read a map without its transform.
fn graph_upright(uv: vec2f, flips: bool) -> vec2f {
    return vec2f(uv.x, select(uv.y, 1 - uv.y, flips));
}

// The mean over all the lights that reach the mesh, with or without shadows.
fn graph_shadow(light_mask: u32, at: vec3f) -> f32 {
    var sum = vec2f();
    for (var i = 0u; i < frame.light_count; i++) {
        sum += vec2f(shadow_from(1u << i, at), 1) * f32((light_mask >> i) & 1);
    }
    return select(1, sum.x / sum.y, sum.y > 0);
}

// The depth's direction, the near and far distances, and the inverse of the last.
fn graph_camera() -> vec4f {
    let p = frame.projection;
    let near = abs((p[3].z - p[3].w) / (p[2].w - p[2].z));
    let far = abs(p[3].z) / max(abs(p[2].z), 1e-30);
    return vec4f(1, near, far, 1 / far);
}

#into deform
let graph_position = position;
let graph_normal = normal;
let graph_tangent = tangent;
let graph_color = color;

#into in_world
let graph_at = info.x;
graph_is_blended = all(normal_basis[0] == basis[0]) && all(normal_basis[1] == basis[1]);
let graph_world = transpose(mat4x4f(world[0], world[1], world[2], vec4f(0, 0, 0, 1)));

#into params
let graph_at = material_at;
