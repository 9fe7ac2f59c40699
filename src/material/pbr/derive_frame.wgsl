// A tangent frame, from how a map's coordinates run across the screen.
fn derive_frame(up: vec3f, uv: vec2f, side: f32) -> mat3x3f {
    let duals = mat2x3f(cross(dpdy(position), up), cross(up, dpdx(position)));
    let along_u = duals * vec2f(dpdx(uv.x), dpdy(uv.x));
    let along_v = duals * vec2f(dpdx(uv.y), dpdy(uv.y));
    let longer = max(length(along_u), length(along_v));
    var scale = select(0, side / longer, longer > 0);
    #right_handed scale = -scale;
    // A map's green points up the image, against v.
    return mat3x3f(along_u * scale, along_v * -scale, up);
}
