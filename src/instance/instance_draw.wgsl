// It matches DrawHeader in instance_set.h. The words start with the list of instances that passed culling.
struct InstanceDraw {
    index_count: u32,
    drawn_count: u32,
    unread: array<u32, 4>,
    count: u32,
    capacity: u32,
    is_culled: u32,
    margin: f32,
    anchor: mat3x4f,
    from_world: mat3x4f,
    center: vec4f,
    extent: vec4f,
    words: array<u32>,
}

// The transform `first`, then `second`.
fn after(second: mat3x4f, first: mat3x4f) -> mat3x4f {
    return mat4x4f(first[0], first[1], first[2], vec4f(0, 0, 0, 1)) * second;
}
