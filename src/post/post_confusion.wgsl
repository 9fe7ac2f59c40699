// `lens` is the focus distance, the confusion at infinity, and the depths at 0 and 1. $(name) puts it to use.
#into effects
{
    let away = mix(lens.z, lens.w, min(depth(uv).r, 1e30));
    let confusion_here = saturate(abs(lens.y * (lens.x / max(away, 1e-20) - 1)));
    $(name);
}
