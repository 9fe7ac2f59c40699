// If the splats were painted, all that is left to draw is one batch, whose first splat stands for the picture.
#needs splat_patches
@compute @workgroup_size(256)
fn main(@builtin(local_invocation_index) lane: u32) {
    use_bindings();
    if patch_sorting.kept != 0 {
        projected[lane] = Projected(view.eye, 0, vec2u(), sorting.drawer, select(0, PAINTED, lane == 0));
        draw[1] = 1;
    }
}
