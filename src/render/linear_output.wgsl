// Turns any material's sRGB result back into linear light. PBR and skies keep light up to 30, as in Babylon.js.
#into tone_map
ceiling = 4.6926;

#into shade
result = vec4f(pow(max(result.rgb, vec3f(1e-9)), vec3f(2.2)), result.a);
