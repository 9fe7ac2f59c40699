// Puts a corner of the quad in the world. Any material may shade it: it has the atlas's UVs and a normal.
#needs sprite_mesh

#into deform
#slot billboard_order
let billboard = find_sprite(instance_index, sprite_corner);
position = billboard.anchor;
uv0 = uv_kish;
instance_color = tint_kish;

#into in_world
{
    let view_axes = transpose(mat3x3f(frame.view[0].xyz, frame.view[1].xyz, frame.view[2].xyz));
    var right = normalize(view_axes[0]);
    var up = normalize(view_axes[1]);
    if any(sprite_draw.axis != vec3f()) {
        let axis = unit_or_zero(basis * sprite_draw.axis);
        let across = right - axis * dot(right, axis);
        // A camera that is rolled until its right is the axis has its up across it.
        right = select(up, unit_or_zero(across), dot(across, across) > 1e-8);
        up = axis;
    }
    let scale = min(length(basis[0]), min(length(basis[1]), length(basis[2])));
    var is_pick = false;
    #slot in_pick
    let offset = billboard.offset * select(scale, 0, is_pick && (billboard.flags & 8) != 0);
    normal = unit_or_zero(cross(right, up));
    normal *= select(-1., 1., dot(normal, frame.eye - position) >= 0);
    position += right * offset.x - up * offset.y;
}

#into params
sprite_is_in_world = true;
