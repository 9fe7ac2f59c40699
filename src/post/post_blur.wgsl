// $(number) packs a Kernel.
const BLUR_REACH = f32($(number) / 64);
const BLUR_SHRINK = f32($(number) / 4 % 16);
const BLUR_WEIGHTING = $(number) % 4;

// The reach is three deviations. Shrinking the image and enlarging it again do a little of the blurring.
const BLUR_VARIANCE = (BLUR_REACH * BLUR_REACH / 9 - (BLUR_SHRINK * BLUR_SHRINK - 1) / 4) / (BLUR_SHRINK * BLUR_SHRINK);
const BLUR_FALLOFF = -.5 / BLUR_VARIANCE;
// The first texel that lies wholly beyond the kernel.
const BLUR_END = (BLUR_REACH + .5) / BLUR_SHRINK + .5;

var<private> blur_sum: vec4f;
var<private> blur_weight: f32;

fn blur_tap(uv: vec2f, gauss: f32) {
    let tap = source(uv);
    var weight = gauss;
    if BLUR_WEIGHTING == 1 {
        weight *= tap.a;
    } else if BLUR_WEIGHTING == 2 {
        weight *= $(name)(uv).r;
    }
    blur_sum += tap * weight;
    blur_weight += weight;
}

#into effects
{
    let middle = source(uv);
    blur_sum = middle;
    blur_weight = 1;
    #slot blur_taps
    color = blur_sum / blur_weight;
    if BLUR_WEIGHTING == 1 {
        color.a = middle.a;
    }
}
