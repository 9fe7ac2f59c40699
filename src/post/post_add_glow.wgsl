// Over a transparent background, the glow needs some opacity to be seen.
#into effects
{
    let added = glow(uv).rgb * glow_weight;
    color = vec4f(color.rgb + added, mix(color.a, 1, saturate(max(max(added.r, added.g), added.b))));
}
