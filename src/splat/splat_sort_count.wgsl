// A workgroup counts the digits of a tile.
#needs splat_sort_keys
var<workgroup> counts: array<atomic<u32>, 256>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) tile: vec3u, @builtin(local_invocation_index) lane: u32) {
    atomicStore(&counts[lane], 0u); // wgpu-native does not zero them
    workgroupBarrier();
    let round = sorting.round;
    for (var i = lane; i < KEYS_A_TILE; i += 256) {
        let key = pair_at(round, tile.x * KEYS_A_TILE + i).x;
        if key != 0 {
            atomicAdd(&counts[digit_of(key, round)], 1u);
        }
    }
    workgroupBarrier();
    sorting.counts[tile.x * 256 + lane] = atomicLoad(&counts[lane]);
}
