#into effects
color = vec4f(mix(color.rgb, vec3f(dot(color.rgb, vec3f(.3, .59, .11))), degree), color.a);
