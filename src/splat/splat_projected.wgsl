// All that drawing a splat takes.
struct Projected {
    center: vec3f, // in the world
    color: u32,
    axes: vec2u, // in pixels, as halves: along either, the opacity falls to 1/e
    node: u32,
    index: u32,
}

const PAINTED = ~0u; // the index of one that stands for a painted picture of them all

// The square of how far out its opacity falls below 1 in 255, in its own measure.
fn reach2_of(splat: Projected) -> f32 {
    return clamp(log(f32(splat.color >> 24) + 1e-3), 0, 4);
}
