#into surface
occlusion = mix(1, occlusion_map.r, occlusion_strength);
