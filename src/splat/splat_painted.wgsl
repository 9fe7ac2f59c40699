// Follows splat_triangle.wgsl: the splat that stands for a painted picture covers the view, and shows it.
@group(1) @binding($(material_binding)) var<storage> painted: array<vec2u>;

#into write_varyings
if splat.index == PAINTED {
    out.clip = vec4f(splat_side * 4, 3 - 4 * abs(splat_side), .5, 1);
    out.splat_offset = out.clip.xy * .5 + .5;
}

#into read_varyings
if in.splat_color == 0 {
    let pixel = vec2u(in.splat_offset * vec2f(f32(frame.width), f32(frame.height)));
    let halves = painted[pixel.y * frame.width + pixel.x];
    color = vec4f(unpack2x16float(halves.x), unpack2x16float(halves.y));
}
