// The environment's reflection, by the split sum. Layers add theirs in `layer_environment`.
#into indirect
// The roughest lobes gather from about the normal, as diffuse light does.
reflection = mix(radiance_at(mirrored, indirect_alpha), irradiance, indirect_alpha);
#slot layer_environment
