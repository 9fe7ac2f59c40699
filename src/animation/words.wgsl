// What all deformers start from. See words.h.
#needs vertex_index
fn words(at: u32) -> vec4u {
    return bitcast<vec4u>(data[at]) & vec4u(0x1fffffff);
}

fn joint(at: u32) -> mat3x4f {
    return mat3x4f(data[at], data[at + 1], data[at + 2]);
}

#into deform
// The geometry's first vertex, and where the influences and the joints' matrices are.
let record = words(info.z);
let own_index = vertex.index - record.x;
