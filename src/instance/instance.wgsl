// Finds a thin instance's index and matrix.
#needs instance_values
#needs instance_draw
@group(1) @binding($(material_binding)) var<storage> instance_draw: InstanceDraw;
@group(1) @binding($(material_binding)) var<storage> instance_data: array<vec4f>;

#into attributes
@builtin(instance_index) drawn_index: u32,

#into read_attributes
instance_index = vertex.drawn_index;
if instance_draw.is_culled != 0 {
    instance_index = instance_draw.words[instance_index];
}
let instance_at = instance_index * 3;
let instance_matrix = mat3x4f(instance_data[instance_at], instance_data[instance_at + 1], instance_data[instance_at + 2]);
