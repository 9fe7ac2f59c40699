// The texels $(number) and one more from the centre, on both sides. A tap between two gives each its share.
#into blur_taps
{
    const near = f32($(number));
    const near_weight = exp(BLUR_FALLOFF * near * near) * saturate(BLUR_END - near);
    const far_weight = exp(BLUR_FALLOFF * (near + 1) * (near + 1)) * saturate(BLUR_END - near - 1);
    const weight = near_weight + far_weight;
    let offset = blur_step * (near + far_weight / weight);
    blur_tap(uv - offset, weight);
    blur_tap(uv + offset, weight);
}
