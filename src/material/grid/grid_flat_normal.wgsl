#into grid_normal
grid_normal = cross(across_x, across_y);
