// For materials without a loop over the lights. Both give 1 in full light, and always where no shadow is received.

// The mean of the shadows of those lights, a bit each, that have one and reach the mesh.
fn shadow_from(lights: u32, at: vec3f) -> f32 {
    var sum = vec2f();
    #slot shadow_maps
    return select(1, sum.x / sum.y, sum.y > 0);
}

fn shadow_at(at: vec3f) -> f32 {
    return shadow_from(~0u, at);
}
