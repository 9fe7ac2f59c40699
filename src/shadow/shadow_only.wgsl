#needs shadow_at

#into shade
result = vec4f(pow(max(shadow_tint.rgb, vec3f()), vec3f(1 / 2.2)),
               saturate((1 - shadow_at(position)) * shadow_falloff) * shadow_tint.a);
