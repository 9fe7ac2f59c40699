// Copies the top left of a texture as its file means it: upright, with its channels in place and straight alpha.
struct Settings {
    sources: vec4u, // for each channel, a place in "rgba01"
    last: vec2u,
    turned: vec2u,
    decodes_srgb: u32,
    premultiplied: u32,
}

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var<uniform> settings: Settings;

@fragment
fn main(@builtin(position) texel_center: vec4f) -> @location(0) vec4f {
    let at = vec2u(texel_center.xy);
    let stored = textureLoad(source, select(at, settings.last - at, settings.turned != vec2u()), 0);
    var choices = array(stored.r, stored.g, stored.b, stored.a, 0, 1);
    var color = vec3f(choices[settings.sources.r], choices[settings.sources.g], choices[settings.sources.b]);
    let alpha = choices[settings.sources.a];
    if settings.decodes_srgb != 0 {
        color = select(pow((color + .055) / 1.055, vec3f(2.4)), color / 12.92, color <= vec3f(.04045));
    }
    if settings.premultiplied != 0 && alpha > 0 {
        color /= alpha;
    }
    return vec4f(color, alpha);
}
