#into varyings
@location($(varying_location)) irradiance: vec3f,

#into write_varyings
out.irradiance = irradiance_at(normal);

#into indirect
irradiance = in.irradiance;
