// $(number) is the first of the four vectors that hold the past view and projection.
@group(0) @binding($(scene_binding)) var<storage> past_worlds: array<mat3x4f>;

fn past_clip(point: vec3f) -> vec4f {
    let at = $(number);
    return mat4x4f(frame.params[at], frame.params[at + 1], frame.params[at + 2], frame.params[at + 3]) * vec4f(point, 1);
}
