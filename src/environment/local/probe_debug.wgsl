#into grade
rgb = blend_probes(vec3f(1), 1, true);
