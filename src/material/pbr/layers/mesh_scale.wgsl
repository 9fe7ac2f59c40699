// `in.mesh_scale` is the largest of the mesh's three scalings, which turns its units into the world's.
#into varyings
@location($(varying_location)) @interpolate(flat) mesh_scale: f32,

#into before_world
out.mesh_scale = max(max(length(basis[0]), length(basis[1])), length(basis[2]));
