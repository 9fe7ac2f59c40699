#into surface
base *= base_color_map;
