#needs origin
#needs turn

// This matches the struct in volume.h. The shape is 0 for none, 1 for a box and 2 for a sphere.
struct Volume {
    center: vec3f,
    shape: f32,
    half_size: vec3f,
    cosine: f32,
    offset: vec3f,
    sine: f32,
}

fn along_axes_of(volume: Volume, v: vec3f) -> vec3f {
    return turn_about_y(v, vec2f(volume.cosine, -volume.sine));
}

// The direction from the capture point to where a ray from the pixel meets the walls.
fn project_on(walls: Volume, ray: vec3f) -> vec3f {
    let start = position - from_origin(walls.center);
    var reach = 0.;
    if walls.shape == 1 {
        let along = along_axes_of(walls, ray);
        let ahead = walls.half_size - along_axes_of(walls, start) * select(vec3f(1), vec3f(-1), along < vec3f());
        let reaches = ahead / max(abs(along), vec3f(1e-9));
        reach = min(reaches.x, min(reaches.y, reaches.z));
    } else if walls.shape == 2 {
        let middle = -dot(start, ray) / dot(ray, ray);
        let half_chord2 = middle * middle + (walls.half_size.x * walls.half_size.x - dot(start, start)) / dot(ray, ray);
        reach = select(0, middle + sqrt(max(half_chord2, 0)), half_chord2 >= 0);
    }
    // From outside a sphere, a ray may miss it. A box's planes serve a little way beyond it, for the walls' own faces.
    var found = select(ray, start + ray * reach - walls.offset, reach > 0 || walls.shape == 1);
    #right_handed found.z = -found.z;
    return found;
}

// The intensity of the scene's environment.
fn local_gain() -> f32 {
    var toward = vec3f();
    var gain = 1.;
    #slot adjust_environment
    return gain;
}
