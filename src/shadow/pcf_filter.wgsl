// How much the receiver's depth grows for each unit of the map's x and y. Near edge on, that is held within bounds.
fn receiver_slopes(matrix: mat4x4f, depth: f32, to_light: vec3f) -> vec2f {
    let rows = transpose(matrix);
    let facing = dot(receiver_face, to_light);
    let rise = dot(rows[2].xyz - rows[3].xyz * depth, to_light) * sign(facing) / max(abs(facing), .1);
    let across = vec2f(dot(rows[0].xyz, receiver_face), dot(rows[1].xyz, receiver_face));
    return -rise * across / vec2f(dot(rows[0].xyz, rows[0].xyz), dot(rows[1].xyz, rows[1].xyz));
}

fn compare_row(map: texture_depth_2d_array, layer: u32, u: vec3f, v: f32, depths: vec3f) -> vec3f {
    let kept = saturate(depths); // what lies beyond the map is behind all that it shows
    return vec3f(textureSampleCompareLevel(map, shadow_comparer, vec2f(u.x, v), layer, kept.x),
                 textureSampleCompareLevel(map, shadow_comparer, vec2f(u.y, v), layer, kept.y),
                 textureSampleCompareLevel(map, shadow_comparer, vec2f(u.z, v), layer, kept.z));
}

// Castano's 5 x 5 filter, from nine bilinear comparisons. Each allows for the receiver's own rise towards the light,
// so a surface does not shadow itself, while casters keep their true depth.
fn filter_pcf(map: texture_depth_2d_array, layer: u32, place: vec3f, slopes: vec2f, bias: f32) -> f32 {
    let size = f32(textureDimensions(map).x);
    let uv = map_uv_of(place.xy);
    let within = fract(uv * size + .5);
    let low_weight = 4 - 3 * within;
    let high_weight = 1 + 3 * within;
    let low = ((3 - 2 * within) / low_weight - 2 - within) / size;
    let middle = ((3 + within) / 7 - within) / size;
    let high = (within / high_weight + 2 - within) / size;
    let across = vec3f(low.x, middle.x, high.x);
    let down = vec3f(low.y, middle.y, high.y);

    // A comparison reads up to a texel away.
    let depth = place.z + bias + (abs(slopes.x) + abs(slopes.y)) * 2 / size;
    let depths = depth + max(across * slopes.x * 2, vec3f());
    let rises = max(down * slopes.y * -2, vec3f());
    let rows = mat3x3f(compare_row(map, layer, uv.x + across, uv.y + down.x, depths + rises.x),
                       compare_row(map, layer, uv.x + across, uv.y + down.y, depths + rises.y),
                       compare_row(map, layer, uv.x + across, uv.y + down.z, depths + rises.z));
    return dot(vec3f(low_weight.x, 7, high_weight.x), rows * vec3f(low_weight.y, 7, high_weight.y)) / 144;
}
