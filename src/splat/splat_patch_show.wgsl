// If the splats were painted, all that is left to draw is one batch, whose first two splats stand for the picture's layers.
#needs splat_patches
@compute @workgroup_size(256)
fn main(@builtin(local_invocation_index) lane: u32) {
    use_bindings();
    if patch_sorting.kept != 0 {
        let is_layer = lane == NEAR_LAYER || (lane == FAR_LAYER && patch_sorting.has_far_layer != 0);
        projected[lane] = Projected(view.eye, lane, vec2u(), sorting.drawer, select(0, PAINTED, is_layer));
        draw[1] = 1;
    }
}
