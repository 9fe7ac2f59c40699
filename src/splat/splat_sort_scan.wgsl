// A workgroup finds where each tile's keys start among all those of one digit. Each lane takes a run of tiles.
#needs splat_sorting
var<workgroup> sums: array<u32, 64>;

@compute @workgroup_size(64)
fn main(@builtin(workgroup_id) digit: vec3u, @builtin(local_invocation_index) lane: u32) {
    let tiles = (key_count(sorting.round) + KEYS_A_TILE - 1) / KEYS_A_TILE;
    let run = (tiles + 63) / 64;
    let first = lane * run;
    let end = min(first + run, tiles);
    var sum = 0u;
    for (var tile = first; tile < end; tile++) {
        sum += sorting.counts[tile * 256 + digit.x];
    }
    sums[lane] = sum;
    workgroupBarrier();
    var start = 0u;
    for (var i = 0u; i < lane && first < end; i++) {
        start += sums[i];
    }
    for (var tile = first; tile < end; tile++) {
        let count = sorting.counts[tile * 256 + digit.x];
        sorting.counts[tile * 256 + digit.x] = start;
        start += count;
    }
    if end == tiles && (first < end || lane == 0) {
        sorting.totals[digit.x] = start;
    }
    if digit.x + lane == 0 {
        sorting.scatter_round = sorting.round;
    }
}
