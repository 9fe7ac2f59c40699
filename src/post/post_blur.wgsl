// $(number) is four times the reach in eighths of a step, plus the BlurWeighting. The reach is three deviations.
const BLUR_REACH = f32($(number) / 4) / 8;
const BLUR_WEIGHTING = $(number) % 4;
const BLUR_FALLOFF = -4.5 / (BLUR_REACH * BLUR_REACH);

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
