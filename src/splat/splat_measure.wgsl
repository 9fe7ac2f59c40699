// Gives each splat a key that rises towards the eye, or 0 if it cannot show.
#needs splat_cloud
fn key_of(splat: Splat, world: mat3x4f) -> u32 {
    let center = vec4f(vec4f(splat.position_and_width.xyz, 1) * world, 1);
    let clip = view.view_projection * center;
    let rows = transpose(view.view_projection);
    let is_flat = all(rows[3].xyz == vec3f());
    var shows = (splat.rest.z >> 24) > 1 && clip.z >= 0 && (is_flat || clip.z <= clip.w);

    // Its whole ellipse counts, so that nothing pops at an edge. The margin is for the blur and the samples.
    let reach = 2.83 * sqrt(footprint_of(center.xyz, axes_of(splat, world)).xy) + 1;
    shows &= all((abs(clip.xy / clip.w) - 1) * vec2f(f32(view.width), f32(view.height)) * .5 <= reach);

    let nearness = bitcast<u32>(select(-clip.w, dot(rows[2].xyz, center.xyz), is_flat));
    return select(0u, max(select(nearness | 0x80000000u, ~nearness, nearness >= 0x80000000u), 1), shows);
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let world = worlds[cloud.node];
    for (var i = id.x; i < cloud.count; i += groups.x * 256) {
        ranks[cloud.first_slot + i] = key_of(splats[i], world);
    }
    if id.x == 0 {
        sorting.drawer = cloud.node;
        sorting.round = 0;
    }
}
