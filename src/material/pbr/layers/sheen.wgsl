// Estevez and Kulla's "Charlie" fibres with Ashikhmin's visibility. $(number) is 1 for albedo scaling.
#needs brightest

@group(1) @binding($(material_binding)) var sheen_table: texture_2d<f32>;

#into adjust
let sheen_roughness = saturate(sheen_roughness_factor * sheen_roughness_map.a);
let sheen_intensity = sheen_factors.a * select(1 - brightest(f0), 1, $(number) == 1);
let sheen_color = sheen_factors.rgb * sheen_color_map.rgb * sheen_intensity;
let sheen_albedo = look_up(sheen_table, cos_eye, sheen_roughness).x;
let sheen_sharpness = 1 / alpha_of(max(sheen_roughness, blur.x));
var sheen_light = vec3f();

#into layer_light
let fibres = (2 + sheen_sharpness) * pow(max(1 - cos_half * cos_half, 1e-9), sheen_sharpness / 2);
sheen_light += light.diffuse * (strength * cos_light * fibres / (8 * PI * mix(cos_light, 1, cos_eye)));

#into reflect
sheen_light *= direct_intensity;

#into layer_environment
{
    var passing = sheen_albedo * cavity * horizon * environment_intensity;
    #slot under_coat
    sheen_light += radiance_at(mirrored, alpha_of(sheen_roughness) + blur.y) * passing;
}

#into combine
rgb += sheen_light * sheen_color;
if $(number) == 1 {
    let left_over = 1 - sheen_intensity * brightest(sheen_color) * sheen_albedo;
    albedo *= left_over;
    highlight *= left_over;
    reflection *= left_over;
}
