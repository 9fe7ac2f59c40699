// For each node, where in `data` the parameters of its material in this pass are; all ones if that is its own.
@group(0) @binding($(scene_binding)) var<storage> material_places: array<u32>;

#into read_attributes
if material_places[vertex.node] != ~0u {
    info.x = material_places[vertex.node];
}
