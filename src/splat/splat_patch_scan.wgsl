// One workgroup turns the batches' counts into starts, and readies the sort. Each lane takes a run of batches.
#needs splat_patches
@compute @workgroup_size(256)
fn main(@builtin(local_invocation_index) lane: u32) {
    use_bindings();
    let batches = (sorting.slots + 255) / 256;
    let run = (batches + 255) / 256;
    let end = min((lane + 1) * run, batches);
    var own = 0u;
    for (var batch = lane * run; batch < end; batch++) {
        own = min(own + batch_starts[batch], 1u << 30);
    }
    let sum = sum_up_to(lane, own);
    var start = sum - own;
    for (var batch = lane * run; batch < end; batch++) {
        let count = batch_starts[batch];
        batch_starts[batch] = start;
        start += count;
    }
    if lane == 255 {
        let room = arrayLength(&pairs) / 2;
        patch_sorting.slots = room;
        patch_sorting.kept = select(0, sum, sum <= room);
        patch_sorting.round = 1; // the patch is in a key's second and third bytes
    }
}
