// What a pick learns of the nearest fragment. It matches Texels in id_pass.h. No shader knows its triangle, but the
// first vertex and the unposed position settle that, however the mesh has been posed since.
#needs vertex_index
#needs instance_values
#into varyings
@location($(varying_location)) @interpolate(flat) pick_ids: vec3u,
@location($(varying_location)) pick_rest: vec3f,
@location($(varying_location)) pick_normal: vec3f,

#into in_pick
is_pick = true;

#into write_varyings
out.pick_ids = vec3u(vertex.node, instance_index, vertex.index);
out.pick_rest = vertex.position;
out.pick_normal = normal;

#into outputs
@location(1) ids: vec4u,

#into read_varyings
var pick_slope = cross(dpdx(in.position), dpdy(in.position));
#right_handed pick_slope = -pick_slope;
let pick_flat = select(frame.eye - in.position, side * pick_slope, any(pick_slope != vec3f()));

#into output
// The normal is folded onto an octahedron.
var folded = select(pick_flat, in.pick_normal, any(in.pick_normal != vec3f()));
folded /= dot(abs(folded), vec3f(1));
let unfolded = select(folded.xy, (1 - abs(folded.yx)) * select(vec2f(-1), vec2f(1), folded.xy >= vec2f()), folded.z < 0);
output.ids = vec4u(in.pick_ids.xy, in.pick_ids.z * 2 + u32(!front_facing), pack2x16snorm(unfolded));
result = vec4f(in.pick_rest, (frame.view * vec4f(in.position, 1)).z);
