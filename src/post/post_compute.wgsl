// Fills an image of the format $(name).
@group(2) @binding(0) var filled: texture_storage_2d<$(name), write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let pixel = vec2f(id.xy) + .5;
    if all(pixel < frame.size) {
        textureStore(filled, id.xy, color_at_kish(pixel / frame.size));
    }
}
