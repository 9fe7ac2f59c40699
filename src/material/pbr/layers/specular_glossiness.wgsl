#needs brightest

#into surface
let gloss = gloss_factors * specular_glossiness_map;
dielectric = gloss.rgb;
f90 = 1;
metallic = 0;
roughness = 1 - gloss.a;

#into adjust
albedo = base.rgb * (1 - brightest(f0));
