// The template of every post-processing pass. Fragments change `color` in the slot `effects`, each in a block of its
// own. Their images are in group 1. post_draw.wgsl or post_compute.wgsl gives it its entry point.

// It matches StepUniforms in step.h.
struct Frame {
    params: array<vec4f, 32>,
    size: vec2f, // of the viewport, in pixels
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> data: array<vec4f>;

fn color_at_kish(uv: vec2f) -> vec4f {
    #slot params
    var color = vec4f();
    #slot effects
    return color;
}
