// $(number) is 1 if the base has a normal map too; only then does Babylon.js fade reflections at the horizon.
#into surface
let coat_bump = (clearcoat_normal_map.xyz * 2 - 1) * vec3f(coat_normal_scale, coat_normal_scale, 1);
coat_normal = normalize(clearcoat_normal_map_frame * coat_bump) * side;
if $(number) == 1 {
    coat_horizon = saturate(1 + 1.1 * dot(reflect(-to_eye, coat_normal), smooth_normal));
    coat_horizon *= coat_horizon;
}
