// Blends among meshes that have one depth for each pixel.
#needs splat_patch_blend
@group(0) @binding(7) var mesh_depths: texture_depth_2d;

#into read_depths
depths = vec4f(textureLoad(mesh_depths, texel, 0));
