fn brightest(rgb: vec3f) -> f32 {
    return max(max(rgb.r, rgb.g), rgb.b);
}
