// `lens` is the focus distance, the confusion at infinity, and the depths at 0 and 1. $(name) puts it to use.
#into effects
{
    var stored = depth(uv).r;
    #right_handed stored = abs(stored);
    let away = mix(lens.z, lens.w, min(stored, 1e30));
    let nearness = select(0, lens.x / away, away > 0); // where there is nothing, the depth is infinite
    let confusion_here = saturate(abs(lens.y * (nearness - 1)));
    $(name);
}
