// The base colour holds one power of the map already.
#into surface
base *= vec4f(pow(max(base_color_map.rgb, vec3f(1e-9)), vec3f(1.2)), 1);
