// What an 8-bit image between two effects would do. $(number) only tells its uses apart.
#into effects
color = saturate(color);
