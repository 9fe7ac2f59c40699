// It counts from the start of the geometry heap.
#into attributes
@builtin(vertex_index) index: u32,
