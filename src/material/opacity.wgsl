// Fades a material's result by its mesh's opacity. $(number) is its kish_blend_mode, or 5 if it is not blended.
#into varyings
@location($(varying_location)) @interpolate(flat) mesh_opacity: f32,

#into write_varyings
out.mesh_opacity = bitcast<f32>(infos[vertex.node].w);

#into shade
if $(number) == 2 {
    result *= in.mesh_opacity;
} else if $(number) == 4 {
    result = mix(vec4f(1), result, in.mesh_opacity);
} else {
    result.a = select(result.a, 1, $(number) == 5) * in.mesh_opacity;
}
