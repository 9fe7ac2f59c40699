#into irradiance
found = irradiance_from(first_probe_terms.irradiance, direction) * local_gain();
