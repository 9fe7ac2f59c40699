// The entry of a compute shader that fills an image, or each layer of one. Its user declares the storage texture
// `filled`, and stores one `texel` of it in the slot. The groups match kish_count_texel_groups in compute.h.
@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) texel: vec3u) {
    let size = textureDimensions(filled);
    if all(texel.xy < size) {
        #slot fill_texel
    }
}
