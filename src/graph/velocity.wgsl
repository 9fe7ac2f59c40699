// A point is taken back into its node's space, and out again by the node's past matrix. So instances and skins move
// with their node, but their own motion is not counted.
#into varyings
@location($(varying_location)) clip_now: vec3f,
@location($(varying_location)) clip_before: vec3f,

#into write_varyings
{
    let rows = worlds[vertex.node];
    let adjugate = mat3x3f(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
    let volume = dot(rows[0].xyz, adjugate[0]);
    let in_node = adjugate * (position - vec3f(rows[0].w, rows[1].w, rows[2].w)) / volume;
    let travel = vec4f(in_node, 1) * (past_worlds[vertex.node] - rows);
    out.clip_now = out.clip.xyw;
    out.clip_before = past_clip(position + select(travel, vec3f(), volume == 0)).xyw;
}

#into output
let velocity = (in.clip_before.xy / in.clip_before.z - in.clip_now.xy / in.clip_now.z) * .5;
