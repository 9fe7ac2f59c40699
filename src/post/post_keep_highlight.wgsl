// `limits` are the threshold and the exposure.
fn keep_highlight(color: vec4f, limits: vec2f) -> vec4f {
    return vec4f(color.rgb * step(limits.x, dot(color.rgb, vec3f(.2126, .7152, .0722)) * limits.y), color.a);
}
