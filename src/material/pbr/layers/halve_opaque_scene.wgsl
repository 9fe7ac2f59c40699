// A square mipmap level, whose side is a multiple of 8. The bilinear filter averages four texels of the level before.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;
@group(0) @binding(2) var level: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let side = textureDimensions(level).x;
    let texel = vec2u(id.x % side, id.x / side * 8 + id.y);
    textureStore(level, texel, textureSampleLevel(source, source_sampler, (vec2f(texel) + .5) / f32(side), 0));
}
