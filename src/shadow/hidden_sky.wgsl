// The share of the sky that the casters hide from each point of the ground. They are taken as solid between their tops,
// in layer 0, and their undersides, in layer 1. Each direction marches out and marks the elevations that are blocked
// in a word, so that nothing counts twice. Neighbouring texels take other directions, which the blur then merges.

// Lengths are in halves of the map's side, from its centre.
struct Sky {
    footprint: vec2f, // half of it
    height: f32,      // of a depth of 1
    reach: f32,       // along the ground, beyond which nothing counts
}

@group(0) @binding(0) var<uniform> sky: Sky;
@group(0) @binding(1) var depths: texture_depth_2d_array;

const DIRECTIONS = 8u;
const STEPS = 8u;

// The sky is brightest overhead, as a studio's is, so the bits crowd there.
fn bits_below(height: f32, distance: f32, jitter: f32) -> u32 {
    let sine2 = height * height / (height * height + distance * distance + 1e-12);
    return (1u << u32(sine2 * sqrt(sine2) * 31 + jitter)) - 1;
}

@fragment
fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    let at = uv * 2 - 1;
    let size = f32(textureDimensions(depths).x);
    let cell = vec2u(pixel.xy) % 4;
    let turn = (f32(cell.x * 4 + (cell.x + cell.y) % 4) + .5) / 16;
    var blocked = 0.;
    for (var i = 0u; i < DIRECTIONS; i++) {
        let angle = (f32(i) + turn) * 6.2831853 / f32(DIRECTIONS);
        let direction = vec2f(cos(angle), sin(angle));
        let sides = sign(direction) * sky.footprint;
        let entries = (-sides - at) / direction;
        let exits = (sides - at) / direction;
        let first = max(max(entries.x, entries.y), 0);
        let span = min(min(exits.x, exits.y), sky.reach) - first;
        let jitter = fract(turn * 7 + f32(i) * .618034) * .99;
        var word = 0u;
        var near = first;
        for (var step = 0u; step < STEPS && span > 0; step++) {
            // Steps lengthen with distance, as far things need less detail.
            let along = vec2f(f32(step) + jitter, f32(step) + 1) / f32(STEPS);
            let distances = first + span * along * mix(along, vec2f(1), min(first / span, 1));
            let texel = vec2i(((at + direction * distances.x) * .5 + .5) * size);
            let from_above = textureLoad(depths, texel, 0, 0);
            let from_below = textureLoad(depths, vec2i(i32(size) - 1 - texel.x, texel.y), 1, 0);
            // A sheet shows in one layer only.
            let top = max(from_above, select(0, 1 - from_below, from_below > 0));
            let underside = min(1 - from_below, top);
            let bits = bits_below(top * sky.height, near, jitter) & ~bits_below(underside * sky.height, distances.y, jitter);
            blocked += f32(countOneBits(bits & ~word)) * smoothstep(0, .8, 1 - distances.x / sky.reach);
            word |= bits;
            near = distances.y;
        }
    }
    return vec4f(blocked / f32(31 * DIRECTIONS));
}
