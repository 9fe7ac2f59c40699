// A cube as a sky. In $(number), 1 is for values that are stored for display, and 2 for levels that are plain mipmaps.
@group(1) @binding($(material_binding)) var sky: texture_cube<f32>;
@group(1) @binding($(material_binding)) var sky_sampler: sampler;

#into backdrop
#right_handed ray.z = -ray.z;
if ($(number) & 2) != 0 {
    rgb = textureSample(sky, sky_sampler, ray).rgb;
} else {
    rgb = textureSampleLevel(sky, sky_sampler, ray, sky_blur * .8 * log2(f32(textureDimensions(sky).x))).rgb;
}
if ($(number) & 1) != 0 {
    rgb = pow(rgb, vec3f(2.2));
}
