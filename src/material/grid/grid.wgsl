// Lines across each axis, about a pixel wide at any distance. $(name) is a factor of the alpha. In $(number), 1 is
// antialiasing, 2 takes the strongest line, 4 leaves what is between the lines clear, and 8 premultiplies.
#into varyings
@location($(varying_location)) grid_position: vec3f,
@location($(varying_location)) grid_normal: vec3f,

#into before_world
out.grid_position = position;
out.grid_normal = normal;

#into custom_shade
let cell = (in.grid_position + grid_offset) / line_color.a;
let across_x = dpdx(cell);
let across_y = dpdy(cell);
let width = max(sqrt(2 * (across_x * across_x + across_y * across_y)), vec3f(1e-20));
let nearest = floor(cell + .5);
let off_line = min(abs(cell - nearest) / width, vec3f(1));
var lines = select(vec3f(off_line < vec3f(.35355339)), .5 + .5 * cos(off_line * 3.14159), ($(number) & 1) != 0);
lines *= select(vec3f(minor_visibility), vec3f(1), nearest == floor(cell / major_frequency + .5) * major_frequency);
lines *= saturate(1 / (width + 1) - .1); // lines that crowd into a pixel fade

// A face has no lines across the axis that it looks along.
var grid_normal = in.grid_normal;
#slot grid_normal
let along = abs(unit_or_zero(grid_normal));
lines *= saturate(1 - 3 * along * along * along);

let grid = saturate(select(lines.x + lines.y + lines.z, max(max(lines.x, lines.y), lines.z), ($(number) & 2) != 0));
let grid_alpha = select(1, min(max(grid, .08), main_color.a * grid), ($(number) & 4) != 0) * $(name);
result = vec4f(mix(main_color.rgb, line_color.rgb, grid) * select(1, grid_alpha, ($(number) & 8) != 0), grid_alpha);
