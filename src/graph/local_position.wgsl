#into varyings
@location($(varying_location)) local_position: vec3f,

#into before_world
out.local_position = position;
