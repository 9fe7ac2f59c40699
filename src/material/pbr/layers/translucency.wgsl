// Diffuse light from behind, thinned by Burley's diffusion profile. It takes the place of some from the front.
#needs mesh_scale

#into adjust
let translucency = translucency_factors.a * translucency_intensity_map.a;
let wall = mix(translucency_thickness.x, translucency_thickness.y, translucency_thickness_map.g) * in.mesh_scale;
let long_tail = exp(-max(wall, 1e-7) / (3 * max(diffusion_distance, vec3f(1e-7))));
let profile = long_tail * (long_tail * long_tail + 3) / 4;
let transmittance = translucency_factors.rgb * translucency_color_map.rgb * profile * translucency;
var back_light = vec3f();

#into layer_light
if !is_hemispheric {
    diffuse *= 1 - translucency;
    // It wraps a little past the terminator.
    back_light += light.diffuse * (strength * select(0, saturate((.02 - facing) / 1.0404) / PI, facing < 0));
}

#into reflect
back_light *= direct_intensity;

#into layer_environment
irradiance *= 1 - translucency;
back_light += irradiance_at(-mirror_normal) * (occlusion * environment_intensity);

#into combine
rgb += back_light * transmittance;
