// `aberration` is the shift each way and the radial power, and `aberration_axes` the centre and the direction.
#into effects
{
    let outwards = uv - aberration_axes.xy;
    let radius = max(length(outwards), 1e-9);
    let direction = select(aberration_axes.zw, outwards / radius, all(aberration_axes.zw == vec2f()));
    let shift = aberration.xy * direction * pow(radius, aberration.z);
    let red = source(uv - shift);
    let blue = source(uv + shift);
    color = vec4f(red.r, color.g, blue.b, max(color.a, max(red.a, blue.a)));
}
