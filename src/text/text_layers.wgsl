// All of a renderer's layers in one draw of six vertices for each glyph.
#needs glyph

// It matches Placement in renderer.c.
struct Placement {
    axes: mat2x2f, // from the text's units to pixels, with Y down
    origin: vec2f,
    viewport: vec2f,
    opacity: f32,
    exponent: f32,
    header: u32,
    first: u32, // among all the layers' instances
}

@group(0) @binding(0) var<storage> data: array<vec4f>;
@group(0) @binding(1) var<storage> placements: array<Placement>;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) em: vec2f,
    @location(1) @interpolate(flat) color: vec4f,
    @location(2) @interpolate(flat) outline: u32,
    @location(3) @interpolate(flat) exponent: f32,
}

// The draw's instance is the number of placements.
@vertex
fn place(@builtin(vertex_index) index: u32, @builtin(instance_index) count: u32) -> Varyings {
    let instance = index / 6;
    var low = 0u;
    for (var high = count; low + 1 < high;) {
        let middle = (low + high) / 2;
        if placements[middle].first <= instance {
            low = middle;
        } else {
            high = middle;
        }
    }
    let layer = placements[low];
    let corner = vec2f((vec2u(0x16, 0x34) >> vec2u(index % 6)) & vec2u(1));
    let found = find_corner(data[layer.header], instance - layer.first, corner);
    let glyph = widen(found, corner, layer.axes[0], layer.axes[1]);
    let share = (layer.axes * glyph.place + layer.origin) / layer.viewport;
    return Varyings(vec4f(share.x * 2 - 1, 1 - share.y * 2, 0, 1), glyph.em, glyph.color * vec4f(1, 1, 1, layer.opacity),
                    glyph.outline, layer.exponent);
}

@fragment
fn shade(in: Varyings) -> @location(0) vec4f {
    var coverage = glyph_coverage(in.outline, in.em);
    if in.exponent != 1 && coverage > 0 {
        coverage = pow(coverage, in.exponent);
    }
    return vec4f(in.color.rgb, in.color.a * coverage);
}
