// Four of the floats that a graph hands from its vertices to its pixels.
#into varyings
@location($(varying_location)) graph_$(number): vec4f,
