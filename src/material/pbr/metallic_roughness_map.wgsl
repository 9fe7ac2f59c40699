#into surface
roughness *= metallic_roughness_map.g;
metallic *= metallic_roughness_map.b;
