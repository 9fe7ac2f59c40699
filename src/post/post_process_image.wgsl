// $(number) is 1 if the picture is sRGB already. It is premultiplied, and the curves are for a surface's own colour.
#into effects
{
    let coverage = select(1, color.a, color.a > 0);
    var rgb = max(color.rgb, vec3f()) / coverage;
    if $(number) == 1 {
        rgb = pow(rgb, vec3f(2.2));
    }
    #slot tone_map
    rgb = saturate(pow(rgb, vec3f(1 / 2.2)));
    #slot grade
    color = vec4f(rgb * coverage, color.a);
}
