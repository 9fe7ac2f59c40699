#into backdrop
rgb *= ground_map.rgb;
opacity *= ground_map.a;
