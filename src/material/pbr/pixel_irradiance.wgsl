#into indirect
irradiance = irradiance_at(mirror_normal);
