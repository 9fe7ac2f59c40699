// Follows splat_triangle.wgsl: a splat that stands for a layer of the painted picture covers the view, and shows it.
@group(1) @binding($(material_binding)) var<storage> painted: array<vec2u>;

#into outputs
@builtin(sample_mask) samples: u32,

#into write_varyings
if splat.index == PAINTED {
    out.clip = vec4f(splat_side * 4, 3 - 4 * abs(splat_side), 1, 1);
    out.splat_offset = out.clip.xy * .5 + .5;
}

#into read_varyings
var splat_samples = 15u;
if in.splat_color <= NEAR_LAYER {
    let pixel = vec2u(in.splat_offset * vec2f(f32(frame.width), f32(frame.height)));
    let layers = painted[pixel.y * frame.width + pixel.x];
    color = unpack4x8unorm(layers.x);
    if in.splat_color == FAR_LAYER {
        color = unpack4x8unorm(layers.y & ~SAMPLE_BITS) * (255. / 254);
        splat_samples = ((layers.y & SAMPLE_BITS) * 0x01020408) >> 24;
    }
    if color.a == 0 {
        discard;
    }
}

#into output
output.samples = splat_samples;
