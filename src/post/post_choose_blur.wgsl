// Mixes the two images that the confusion $(name) lies between. $(number) is twice the number of blurred ones, plus 1
// if the picture is opaque.
#into effects
{
    // Babylon.js's thirds are 0.33, 0.33 and 0.34.
    let amount = $(name);
    let level = select(amount * f32($(number) / 2), min(amount / .33, 2) + max(amount - .66, 0) / .34, $(number) / 2 == 3);
    color *= saturate(1 - level);
    #slot blur_levels
    if $(number) % 2 == 1 {
        color.a = 1;
    }
}
