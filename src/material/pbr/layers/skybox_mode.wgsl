#into reflect
mirrored = -to_eye;
// Jones's fit: a rough surface brightens less towards its rim.
reflected_share = mix(f0, schlick(f0, f90, cos_eye), mix(.25, 1, sqrt(1 - roughness)));

// As in Babylon.js, a skybox has no diffuse light, and so darkens as it blurs, unless it takes no lights at all.
#into layer_environment
reflection = radiance_at(mirrored, indirect_alpha) * select(1 - indirect_alpha, 1, direct_intensity == 0);
irradiance = vec3f();
