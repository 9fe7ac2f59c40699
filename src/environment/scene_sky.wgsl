// The scene's environment as a sky. This alpha gives the level that cube_sky.wgsl does.
#into backdrop
rgb = environment_radiance(ray, pow(environment.size, sky_blur - 1));
