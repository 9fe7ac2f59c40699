#into surface
f90 = specular_factors.a * specular_weight_map.a;
dielectric *= specular_factors.rgb * specular_color_map.rgb * f90;
