// A triangle that covers the screen at the far plane. A source's fragment follows this one in `backdrop`.
#needs turn

#into varyings
@location($(varying_location)) ray: vec3f,

#into write_varyings
{
    let corner = vertex.position.xy;
    let rows = transpose(frame.view_projection);
    // A pixel's ray is where the planes of its column and of its row meet. A mirrored view turns that round.
    let handedness = sign(dot(cross(rows[0].xyz, rows[1].xyz), (rows[3] - rows[2]).xyz));
    out.ray = cross((rows[0] - corner.x * rows[3]).xyz, (rows[1] - corner.y * rows[3]).xyz) * handedness;
    out.clip = vec4f(corner, 0, 1);
}

#into backdrop
var ray = turn_about_y(in.ray, sky_turn);
