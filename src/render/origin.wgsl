// A point that was given from the world's zero, as `position` counts: from the origin, which node 0's info holds.
fn from_origin(point: vec3f) -> vec3f {
    return point - bitcast<vec3f>(infos[0].xyz);
}
