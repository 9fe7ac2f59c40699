// Calls the hooks of the code $(name), whose uniforms' address is the material's parameter $(number). Each kind of
// material places only its own slots among these.
#needs user_inputs

#into deform
$(name)_load(data[info.x + $(number)]);
$(name)_vertex();

#into in_world
$(name)_world_vertex();

#into write_varyings
out.clip = $(name)_clip_vertex(out.clip);

#into params
$(name)_load(data[material_at + $(number)]);
$(name)_begin_fragment();

#into surface
{
    normal *= side;
    let given = $(name)_surface(Surface_kish(base, emissive, metallic, roughness, occlusion, vec4f()));
    normal = unit_or_zero(normal) * side;
    base = given.color;
    emissive = given.emissive;
    metallic = given.metallic;
    roughness = given.roughness;
    occlusion = given.occlusion;
}

#into standard_surface
{
    normal *= side;
    let given = $(name)_surface(Surface_kish(base, glow, 0, 0, 1, shine));
    normal = unit_or_zero(normal) * side;
    base = given.color;
    glow = given.emissive;
    shine = given.specular;
}

#into light
$(name)_light(Light_kish(to_light, facing, light.diffuse * strength, light.specular * strength, light.ground * strength));

#into opacity
rgb = $(name)_lit(rgb);

#into standard_finish
rgb = $(name)_lit(rgb);

#into custom_lit
rgb = $(name)_lit(rgb);

#into shade
result = $(name)_finish(result);
