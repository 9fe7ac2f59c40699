#into varyings
@location($(varying_location)) sky_ray: vec3f,

#into before_world
out.sky_ray = position;

#into standard_mirror
mirror_ray = in.sky_ray;
