const PI = 3.14159265;
const LARGEST_HALF = 65504.;

// The direction through a point of a face, in texels from its top left corner. Its longest component is 1.
fn through_texel(face: u32, point: vec2f, size: u32) -> vec3f {
    let uv = point * 2 / f32(size) - 1;
    let side = 1 - 2 * f32(face & 1);
    switch face / 2 {
        case 0: { return vec3f(side, -uv.y, -uv.x * side); }
        case 1: { return vec3f(uv.x, side, uv.y * side); }
        default: { return vec3f(uv.x * side, -uv.y, side); }
    }
}
