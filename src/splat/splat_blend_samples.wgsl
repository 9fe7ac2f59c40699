// Blends among meshes that have four depths for each pixel.
#needs splat_patch_blend
@group(0) @binding(7) var mesh_depths: texture_depth_multisampled_2d;

#into read_depths
for (var i = 0; i < 4; i++) {
    depths[i] = textureLoad(mesh_depths, texel, i);
}
has_far_layer = 1;
