// Hue, saturation and lightness.
fn graph_to_hsl(c: vec3f) -> vec3f {
    let high = max(c.r, max(c.g, c.b));
    let low = min(c.r, min(c.g, c.b));
    let lightness = (high + low) / 2;
    let chroma = high - low;
    let sixths = (c.gbr - c.brg) / chroma + vec3f(select(0., 6., c.g < c.b), 2, 4);
    let hue = select(select(sixths.b, sixths.g, high == c.g), sixths.r, high == c.r) / 6;
    return vec3f(select(vec2f(hue, chroma / (1 - abs(2 * lightness - 1))), vec2f(), chroma == 0), lightness);
}

fn graph_from_hsl(hsl: vec3f) -> vec3f {
    let pure = saturate(abs(fract(hsl.x + vec3f(0, 2, 1) / 3) * 6 - 3) - 1);
    return hsl.z + hsl.y * (pure - .5) * (1 - abs(2 * hsl.z - 1));
}

fn graph_overlay(a: vec2f, b: vec2f) -> vec2f {
    return select(1 - 2 * (1 - a) * (1 - b), 2 * a * b, a < vec2f(.5));
}
