// All that drawing a splat takes.
struct Projected {
    center: vec3f, // in the world
    color: u32,
    axes: vec2u, // in pixels, as halves: along either, the opacity falls to 1/e
    node: u32,
    index: u32,
}

// One with this index stands for a layer of a painted picture of them all, which its colour names.
const PAINTED = ~0u;
const FAR_LAYER = 0u;
const NEAR_LAYER = 1u;
const SAMPLE_BITS = 0x01010101u; // of the far layer's colour: those of a pixel's samples that see it

// The square of how far out its opacity falls below 1 in 255, in its own measure.
fn reach2_of(splat: Projected) -> f32 {
    return clamp(log(f32(splat.color >> 24) + 1e-3), 0, 4);
}
