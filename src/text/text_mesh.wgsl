// A text in a scene. A vertex's uv0 is its instance and its corner; parameter $(number) points to the text's header.
#needs glyph

#into varyings
@location($(varying_location)) glyph_em: vec2f,
@location($(varying_location)) @interpolate(flat) glyph_color: vec4f,
@location($(varying_location)) @interpolate(flat) glyph_outline: u32,

#into deform
position = vec3f(0);
let text_header = data[follow_pointer(data[info.x + $(number)].x)];
if uv0.x < text_header.z {
    let corner = vec2f(uv0.y % 2, floor(uv0.y / 2));
    let found = find_corner(text_header, u32(uv0.x), corner);
    let clip = frame.view_projection * vec4f(vec4f(found.place, 0, 1) * world, 1);
    let clip_x = frame.view_projection * vec4f(vec4f(1, 0, 0, 0) * world, 0);
    let clip_y = frame.view_projection * vec4f(vec4f(0, 1, 0, 0) * world, 0);
    let to_pixels = vec2f(f32(frame.width), f32(frame.height)) / max(2 * clip.w * clip.w, 1e-12);
    let glyph = widen(found, corner, (clip_x.xy * clip.w - clip.xy * clip_x.w) * to_pixels,
                      (clip_y.xy * clip.w - clip.xy * clip_y.w) * to_pixels);
    position = vec3f(glyph.place, 0);
    out.glyph_em = glyph.em;
    out.glyph_color = glyph.color;
    out.glyph_outline = glyph.outline;
}

#into shade
result = in.glyph_color;
result.a *= glyph_coverage(in.glyph_outline, in.glyph_em);
