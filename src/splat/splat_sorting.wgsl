// A stable radix sort of 32-bit keys, in four rounds of three steps: count, scan and scatter. No workgroup waits for
// another, and none needs to know the size of a subgroup.
struct Sorting {
    slots: u32,
    kept: u32,   // those that were not culled, once the first round has dropped the rest
    drawer: u32, // the node whose draw shows them
    has_far_layer: u32, // see splat_patch_blend.wgsl
    // Each is written by a step that does not read it.
    round: u32,
    scatter_round: u32,
    totals: array<u32, 256>,
    counts: array<u32>, // for each tile of keys, of each digit; the scan turns them into starts
}

@group(0) @binding(0) var<storage, read_write> sorting: Sorting;

const KEYS_A_TILE = 2048u;

fn key_count(round: u32) -> u32 {
    if round == 0 {
        return sorting.slots;
    }
    return sorting.kept;
}
