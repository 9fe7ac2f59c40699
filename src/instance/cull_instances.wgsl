// Lists the instances that a view may see. They keep their order, so blending and ties in depth come out as they would
// with no culling. After the list, `draw.words` has nine for each group of 256: a bit each, and where its part starts.
#needs instance_draw
@group(0) @binding(0) var<uniform> view_projection: mat4x4f;
@group(0) @binding(1) var<storage, read_write> draw: InstanceDraw;
@group(0) @binding(2) var<storage> matrices: array<vec4f>;

// wgpu-native does not zero these.
var<workgroup> bits: array<atomic<u32>, 8>;
var<workgroup> totals: array<u32, 256>;

fn group_at(group: u32) -> u32 {
    return draw.capacity + group * 9;
}

// The near plane is left out: a shadow map keeps what lies before it.
fn is_in_view(index: u32) -> bool {
    let world = after(draw.anchor, mat3x4f(matrices[index * 3], matrices[index * 3 + 1], matrices[index * 3 + 2]));
    let center = vec4f(draw.center * world, 1);
    let clip = transpose(view_projection);
    var planes = array(clip[3] + clip[0], clip[3] - clip[0], clip[3] + clip[1], clip[3] - clip[1], clip[2]);
    var inside = true;
    for (var i = 0; i < 5; i++) {
        let plane = planes[i];
        let reach = dot(abs(world * plane.xyz), draw.extent) + length(plane.xyz) * draw.margin;
        inside &= dot(plane, center) + reach >= 0;
    }
    return inside;
}

@compute @workgroup_size(256)
fn keep_all(@builtin(global_invocation_id) id: vec3u) {
    if id.x < draw.count {
        draw.words[id.x] = id.x;
    }
    if id.x == 0 {
        draw.drawn_count = draw.count;
    }
}

@compute @workgroup_size(256)
fn test(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    if lane < 8 {
        atomicStore(&bits[lane], 0u);
    }
    workgroupBarrier();
    let index = group.x * 256 + lane;
    if index < draw.count && is_in_view(index) {
        atomicOr(&bits[lane / 32], 1u << (lane % 32));
    }
    workgroupBarrier();
    if lane == 0 {
        var total = 0u;
        for (var i = 0u; i < 8; i++) {
            let word = atomicLoad(&bits[i]);
            draw.words[group_at(group.x) + i] = word;
            total += countOneBits(word);
        }
        draw.words[group_at(group.x) + 8] = total;
    }
}

// Turns the groups' totals into their starts. Each lane takes a run of groups.
@compute @workgroup_size(256)
fn count_up(@builtin(local_invocation_index) lane: u32) {
    let groups = (draw.count + 255) / 256;
    let run = (groups + 255) / 256;
    let end = min(lane * run + run, groups);
    totals[lane] = 0;
    for (var group = lane * run; group < end; group++) {
        totals[lane] += draw.words[group_at(group) + 8];
    }
    workgroupBarrier();
    var start = 0u;
    for (var i = 0u; i < lane; i++) {
        start += totals[i];
    }
    for (var group = lane * run; group < end; group++) {
        let total = draw.words[group_at(group) + 8];
        draw.words[group_at(group) + 8] = start;
        start += total;
    }
    if lane == 255 {
        draw.drawn_count = start;
    }
}

@compute @workgroup_size(256)
fn list(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
    let at = group_at(group.x);
    let word = draw.words[at + lane / 32];
    let bit = 1u << (lane % 32);
    if (word & bit) != 0 {
        var place = draw.words[at + 8] + countOneBits(word & (bit - 1));
        for (var i = 0u; i < lane / 32; i++) {
            place += countOneBits(draw.words[at + i]);
        }
        draw.words[place] = group.x * 256 + lane;
    }
}
