// Gives each splat a key that rises towards the eye, or 0 if it cannot show.
#needs splat_cloud
fn key_of(splat: Splat, world: mat3x4f) -> u32 {
    let center = vec4f(vec4f(splat.position_and_width.xyz, 1) * world, 1);
    let clip = view.view_projection * center;
    let rows = transpose(view.view_projection);
    let is_flat = all(rows[3].xyz == vec3f());
    var shows = (splat.rest.z >> 24) > 1 && clip.z >= 0 && (is_flat || clip.z <= clip.w);

    // Its whole ellipsoid counts, so that nothing pops at an edge, and tiles and picks see what the picture does.
    let axes = axes_of(splat, world);
    let blurred_edge = 1 + 2 / vec2f(f32(view.width), f32(view.height));
    for (var i = 0; i < 2; i++) {
        let plane = rows[3] * blurred_edge[i] - rows[i] * sign(clip[i]);
        shows &= dot(plane, center) + 2.83 * length(plane.xyz * axes) >= 0;
    }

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
