// The editor's noises. Their constants, and the order of the sums that are hashed, decide the patterns.

// Gradients on a simplex grid, hashed as in Brian Sharpe's Wombat.
fn graph_simplex(seed: vec3f) -> f32 {
    let p = seed * .70710678;
    let cell = floor(p + dot(p, vec3f(1. / 3)));
    let inside = p - cell + dot(cell, vec3f(1. / 6));
    let order = step(inside.yzx, inside);
    var corners = array(vec3f(), min(order, 1 - order.zxy), max(order, 1 - order.zxy), vec3f(1));
    let low = cell - floor(cell * (1. / 69)) * 69;
    let high = select(vec3f(), low + 1, low <= vec3f(67.5));
    var sum = 0.;
    for (var i = 0; i < 4; i++) {
        let corner = select(low, high, corners[i] > vec3f(.5));
        let squares = (corner.xy + vec2f(50, 161)) * (corner.xy + vec2f(50, 161));
        let scales = 1 / (vec3f(635.298681, 682.357502, 668.926525) + corner.z * vec3f(48.500388, 65.294118, 63.934599));
        let gradient = fract(squares.x * squares.y * scales) - .49999;
        let offset = inside - corners[i] + f32(i) / 6;
        let weight = max(.5 - dot(offset, offset), 0);
        sum += weight * weight * weight * dot(normalize(gradient), offset);
    }
    return sum * 37.837227;
}

fn graph_shuffle(x: f32) -> f32 {
    let grown = (34 * x + 1) * x;
    return grown - 289 * floor(grown / 289);
}

// The distances to the two nearest of the cells' points, after Gustavson.
fn graph_worley(seed: vec3f, jitter: f32, is_manhattan: bool) -> vec2f {
    let cell = floor(seed) - 289 * floor(floor(seed) / 289);
    var nearest = vec2f(1e9);
    for (var i = 0; i < 27; i++) {
        let next = vec3f(vec3i(i, i / 3, i / 9) % 3 - 1);
        let hash = graph_shuffle(graph_shuffle(graph_shuffle(cell.x + next.x) + cell.y + next.y) + cell.z + next.z);
        let sevenths = hash * .142857142857;
        let plane = vec2f(fract(sevenths), floor(sevenths) % 7 * .142857142857) - .428571428571;
        let point = vec3f(plane, floor(hash * .020408163265306) / 6 - .416666666667);
        let offset = fract(seed) - .5 - next + jitter * point;
        let far = dot(abs(offset), select(abs(offset), vec3f(1), is_manhattan));
        nearest = vec2f(min(nearest.x, far), min(nearest.y, max(nearest.x, far)));
    }
    return sqrt(nearest);
}

// The squared distance to the nearest point, and that point's own random number.
fn graph_voronoi(seed: vec2f, phase: f32) -> vec2f {
    var nearest = vec2f(8, 0);
    for (var i = 0; i < 9; i++) {
        let next = vec2f(vec2i(i % 3, i / 3) - 1);
        let cell = floor(seed) + next;
        let hash = fract(sin(vec2f(dot(cell, vec2f(127.1, 311.7)), dot(cell, vec2f(269.5, 183.3)))) * 18.5453);
        let offset = next - fract(seed) + .5 + .5 * sin(phase + 6.2831 * hash);
        nearest = select(nearest, vec2f(dot(offset, offset), hash.x), dot(offset, offset) < nearest.x);
    }
    return nearest;
}

fn graph_cloud_layer(corners: vec4f, across: vec2f) -> f32 {
    var hash = fract(corners * .011);
    hash *= hash + 7.5;
    hash = fract(hash * (hash + hash));
    let rows = mix(hash.xz, hash.yw, across.x);
    return mix(rows.x, rows.y, across.y);
}

// Octaves of value noise. A flat cloud has a stride of 0 in z.
fn graph_cloud(seed: vec3f, strides: vec3f, octaves: f32) -> f32 {
    var sum = 0.;
    var scale = 1.;
    for (var i = 0; i < min(i32(octaves), 24); i++) {
        let inside = smoothstep(vec3f(), vec3f(1), fract(seed * scale));
        let corners = dot(floor(seed * scale), strides) + vec4f(0, strides.xy, strides.x + strides.y);
        scale *= 2;
        sum += mix(graph_cloud_layer(corners, inside.xy), graph_cloud_layer(corners + strides.z, inside.xy), inside.z) / scale;
    }
    return sum;
}
