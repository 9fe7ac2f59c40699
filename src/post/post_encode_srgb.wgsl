// Undoes what sampling an sRGB texture did.
#into effects
color = vec4f(select(1.055 * pow(color.rgb, vec3f(1 / 2.4)) - .055, color.rgb * 12.92, color.rgb <= vec3f(.0031308)), color.a);
