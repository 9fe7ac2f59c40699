#into varyings
@location($(varying_location)) @interpolate(flat) mesh_id: u32,

#into write_varyings
out.mesh_id = vertex.node;
