#into surface
emissive *= emissive_map.rgb;
