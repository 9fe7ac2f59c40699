// Makes a triangle of each projected splat, and gives its fragments their `color`. $(number) is 1 to reverse the winding.
#needs splat_projected
#needs instance_values
#needs vertex_index
@group(1) @binding($(material_binding)) var<storage> projected: array<Projected>;

#into attributes
@builtin(instance_index) batch: u32,

#into varyings
@location($(varying_location)) @interpolate(flat) splat_color: u32,
@location($(varying_location)) splat_offset: vec2f,

#into read_attributes
let splat_vertex = u32(position.x);
let splat = projected[vertex.batch * 256 + splat_vertex / 3];
vertex.node = splat.node;
vertex.index = 1u << 30; // in no face that a pick could name
instance_index = splat.index;
world = worlds[splat.node];
info = infos[splat.node];

// It touches the ellipse at which the opacity falls below 1 in 255.
let splat_reach = sqrt(reach2_of(splat));
let splat_side = f32(splat_vertex % 3) - 1;
let splat_offset = vec2f(splat_side * (1 - 2 * $(number)) * -1.7320508, 2 - 3 * abs(splat_side)) * splat_reach;
let splat_clip = frame.view_projection * vec4f(splat.center, 1);
let splat_shift = mat2x2f(unpack2x16float(splat.axes.x), unpack2x16float(splat.axes.y)) * splat_offset
    * (2 * splat_clip.w) / vec2f(f32(frame.width), f32(frame.height));

// The rest of this stage folds away unless a pass asks for positions or normals.
let splat_in_view = vec3f(splat_shift / vec2f(frame.projection[0].x, frame.projection[1].y), 0);
let splat_corner = splat.center + splat_in_view * mat3x3f(frame.view[0].xyz, frame.view[1].xyz, frame.view[2].xyz);
let splat_undo = mat3x3f(cross(world[1].xyz, world[2].xyz), cross(world[2].xyz, world[0].xyz), cross(world[0].xyz, world[1].xyz));
position = splat_undo * (splat_corner - transpose(world)[3]) / dot(world[0].xyz, splat_undo[0]);

#into in_world
position = splat_corner;

#into write_varyings
out.clip = splat_clip + vec4f(splat_shift, 0, 0);
out.splat_color = splat.color;
out.splat_offset = splat_offset;

#into read_varyings
let splat_falloff = dot(in.splat_offset, in.splat_offset);
color = unpack4x8unorm(in.splat_color);
color.a *= exp(-splat_falloff);
if splat_falloff >= 4 {
    discard;
}
