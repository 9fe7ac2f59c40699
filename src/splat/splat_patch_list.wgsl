// A workgroup writes the pairs of a batch of splats.
#needs splat_patches
@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) batch: vec3u, @builtin(local_invocation_index) lane: u32) {
    use_bindings();
    let index = batch.x * 256 + lane;
    let reached = patches_of(index);
    let count = reached.z * reached.w;
    let start = patch_sorting.slots + batch_starts[batch.x] + sum_up_to(lane, count) - count;
    for (var i = 0u; i < count && patch_sorting.kept != 0; i++) {
        let place = (reached.y + i / reached.z) * patches_across() + reached.x + i % reached.z;
        pairs[start + i] = vec2u((place << 8) | 1, index);
    }
}
