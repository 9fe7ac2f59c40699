// Glyphs from their curves, by Eric Lengyel's method (JCGT 6:2, 2017): a pixel sends a ray along each axis, and sums
// how much of itself lies before each crossing. It reads `data`, as instances.c and outline.h write it.

const GLYPH_BANDS = 8;

struct GlyphCorner {
    place: vec2f, // in the text's units, with Y up
    em: vec2f,
    size: vec2f, // of an em
    outline: u32,
    color: vec4f,
}

fn follow_pointer(pointer: f32) -> u32 {
    return bitcast<u32>(pointer) & 0x1fffffff;
}

// A text's header points to its body, and has the place of its first instance there, and their count.
fn find_corner(header: vec4f, instance: u32, corner: vec2f) -> GlyphCorner {
    let body = follow_pointer(header.x);
    let first = body + u32(header.y);
    let top_left = data[first - 1].xy;
    let glyph = data[first + instance];
    let style = body + u32(glyph.w) * 2;
    let outline = follow_pointer(glyph.z);
    let size = data[style + 1].xy;
    let em = mix(data[outline].xy, data[outline].zw, corner);
    return GlyphCorner(top_left + glyph.xy + em * size, em, size, outline, data[style]);
}

// Moves a corner out by half a pixel, so that the edges' pixels are drawn. The text's unit steps are given in pixels.
fn widen(found: GlyphCorner, corner: vec2f, along_x: vec2f, along_y: vec2f) -> GlyphCorner {
    let area = max(abs(along_x.x * along_y.y - along_x.y * along_y.x), 1e-20);
    let pixel = vec2f(abs(along_y.x) + abs(along_y.y), abs(along_x.x) + abs(along_x.y)) / area;
    let shift = (corner - 0.5) * min(pixel, found.size * 4); // it has no bound when seen edge on
    return GlyphCorner(found.place + shift, found.em + shift / found.size, found.size, found.outline, found.color);
}

// The winding along +X, and how near the nearest crossing is to the pixel's centre, from 0 to 1.
fn cast_ray(first: u32, count: u32, origin: vec2f, pixels_per_em: f32) -> vec2f {
    var winding = 0.;
    var nearness = 0.;
    for (var at = first; at < first + count * 2; at += 2) {
        let tail = data[at + 1];
        if (tail.z - origin.x) * pixels_per_em < -0.5 {
            break;
        }
        let head = data[at] - origin.xyxy;
        let end = tail.xy - origin;
        // The sides that the three points lie on decide which roots count, so rounding opens no crack between curves.
        let sides = u32(head.y < 0) + u32(head.w < 0) * 2 + u32(end.y < 0) * 4;
        let counts = ((vec2u(0x74, 0x2e) >> vec2u(sides)) & vec2u(1)) == vec2u(1);
        if !any(counts) {
            continue;
        }
        let a = head.xy - head.zw * 2 + end;
        let b = head.xy - head.zw;
        let root = sqrt(max(b.y * b.y - a.y * head.y, 0));
        let q = b.y + select(-root, root, b.y >= 0); // this form holds for straight lines too
        let roots = vec2f(select(q / a.y, head.y / q, root > 0), q / a.y);
        let t = select(roots.yx, roots, b.y >= 0);
        let x = ((a.x * t - b.x * 2) * t + head.x) * pixels_per_em;
        let covered = select(vec2f(0), saturate(x + 0.5), counts);
        let near = select(vec2f(0), 1 - abs(x) * 2, counts);
        winding += covered.x - covered.y;
        nearness = max(nearness, max(near.x, near.y));
    }
    return vec2f(winding, nearness);
}

fn glyph_coverage(outline: u32, em: vec2f) -> f32 {
    let pixels_per_em = 1 / fwidth(em);
    let box = data[outline];
    let band = vec2u(clamp((em - box.xy) / (box.zw - box.xy) * GLYPH_BANDS, vec2f(0), vec2f(GLYPH_BANDS - 1)));
    let row = vec2u(data[outline + 1 + band.y].xy);
    let column = vec2u(data[outline + 1 + band.x].zw);
    let across = cast_ray(outline + row.x, row.y, em, pixels_per_em.x);
    let up = cast_ray(outline + column.x, column.y, em.yx, pixels_per_em.y);
    let blended = abs(across.x * across.y - up.x * up.y) / max(across.y + up.y, 1. / 65536);
    return saturate(max(blended, min(abs(across.x), abs(up.x))));
}
