// A workgroup counts the pairs of a batch of splats.
#needs splat_patches
@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) batch: vec3u, @builtin(local_invocation_index) lane: u32) {
    use_bindings();
    let reached = patches_of(batch.x * 256 + lane);
    let sum = sum_up_to(lane, reached.z * reached.w);
    if lane == 255 {
        batch_starts[batch.x] = sum;
    }
}
