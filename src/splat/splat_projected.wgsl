// All that drawing a splat takes.
struct Projected {
    center: vec3f, // in the world
    color: u32,
    axes: vec2u, // in pixels, as halves: along either, the opacity falls to 1/e
    node: u32,
    index: u32,
}
