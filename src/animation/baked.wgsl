// Takes a vertex's matrix from baked frames, through the function $(name). See baked_instance.c.
fn rigid_part(influences: u32, index: u32, matrices: u32) -> mat3x4f {
    return joint(matrices);
}

// `clip` has the rate, the start, the first frame and the count of frames. `clock` has the ticks and a frame's size.
fn frame_offset(clip: vec4u, clock: vec4u) -> u32 {
    let phase = f32((clock.x * clip.x + clip.y) & 0x1fffffff) / 0x20000000;
    return (clip.z + min(u32(phase * f32(clip.w)), clip.w - 1)) * clock.y;
}

#into deform
let clock = words(record.w);
var pose = $(name)(record.y, own_index, record.z + frame_offset(words(info.z + 2), clock));
let blend = data[info.z + 4].x;
if blend > 0 {
    pose += ($(name)(record.y, own_index, record.z + frame_offset(words(info.z + 3), clock)) - pose) * blend;
}
world = mat4x4f(pose[0], pose[1], pose[2], vec4f(0, 0, 0, 1)) * world;
