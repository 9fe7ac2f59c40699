// Turns a direction about Y, given the angle's cosine and sine.
fn turn_about_y(v: vec3f, turn: vec2f) -> vec3f {
    return vec3f(v.x * turn.x + v.z * turn.y, v.y, v.z * turn.x - v.x * turn.y);
}
