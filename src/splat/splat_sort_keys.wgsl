#needs splat_sorting
@group(0) @binding(1) var<storage, read_write> ranks: array<u32>;
// Keys with their slots. Rounds take turns with its first two runs of `slots`.
@group(0) @binding(2) var<storage, read_write> pairs: array<vec2u>;

// The key is 0 for a culled splat, and past the end.
fn pair_at(round: u32, index: u32) -> vec2u {
    if index >= key_count(round) {
        return vec2u();
    }
    if round == 0 {
        return vec2u(ranks[index], index);
    }
    return pairs[round % 2 * sorting.slots + index];
}

fn digit_of(key: u32, round: u32) -> u32 {
    return (key >> (round * 8)) & 255;
}
