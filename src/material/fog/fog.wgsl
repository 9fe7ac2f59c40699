// $(number) is a kish_fog_mode.
fn fog_clearness(density: f32, span: vec2f) -> f32 {
    let way = distance(frame.eye, position);
    let depth = way * density;
    return saturate(vec3f(exp(-depth), exp(-depth * depth), (span.y - way) / (span.y - span.x))[$(number)]);
}

#into fog_srgb
rgb = mix(fog_color, rgb, fog_clearness(fog_density, fog_span));

#into fog
let linear_fog = pow(max(vec4f(fog_color, fog_clearness(fog_density, fog_span)), vec4f(1e-9)), vec4f(2.2));
rgb = mix(linear_fog.rgb, rgb, linear_fog.a);
