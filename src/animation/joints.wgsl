// Blending joints' matrices, with $(number) sets of four influences a vertex. See Influences in skin.h.
#needs words
fn blend_joints(influences: u32, index: u32, matrices: u32) -> mat3x4f {
    var sum = mat3x4f();
    for (var i = 0u; i < $(number); i++) {
        let at = influences + (index * $(number) + i) * 2;
        let joints = vec4u(data[at]) + matrices;
        let weights = data[at + 1];
        sum += joint(joints.x) * weights.x + joint(joints.y) * weights.y;
        if weights.z > 0 { // those in use come first, and most vertices have one or two
            sum += joint(joints.z) * weights.z + joint(joints.w) * weights.w;
        }
    }
    return sum;
}

#into deform
let stretch = world[0] * world[0] + world[1] * world[1] + world[2] * world[2];

// As in Babylon.js, normals take the blended matrix itself, unless the mesh is scaled unevenly.
#into normal_basis
if all(abs(stretch.xy - stretch.z) <= stretch.zz * 1e-3) {
    normal_basis = basis;
}
