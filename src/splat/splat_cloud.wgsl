// A cloud and a view, as the steps before and after the sort see them.
#needs splat_sorting
#needs splat_view
struct Cloud {
    index_count: u32,
    batch_count: u32,
    rest_of_draw: array<u32, 3>,
    node: u32,
    first_slot: u32,
    count: u32,
    degree: u32,
    flags: u32,
}

// A kish_splat, as two vectors.
struct Splat {
    position_and_width: vec4f,
    rest: vec4u,
}

@group(0) @binding(1) var<storage, read_write> ranks: array<u32>;
@group(0) @binding(3) var<storage> worlds: array<mat3x4f>;
@group(0) @binding(4) var<storage, read_write> cloud: Cloud;
@group(0) @binding(5) var<storage> splats: array<Splat>;

fn basis_of(world: mat3x4f) -> mat3x3f {
    return transpose(mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz));
}

// Its axes in the world, each a standard deviation long.
fn axes_of(splat: Splat, world: mat3x4f) -> mat3x3f {
    let q = normalize(unpack4x8unorm(splat.rest.w) * 2 - 1).yzwx;
    let d = q * 2;
    let scale = vec3f(splat.position_and_width.w, bitcast<vec2f>(splat.rest.xy));
    return basis_of(world) * mat3x3f(
        scale.x * vec3f(1 - q.y * d.y - q.z * d.z, q.x * d.y + q.w * d.z, q.x * d.z - q.w * d.y),
        scale.y * vec3f(q.x * d.y - q.w * d.z, 1 - q.x * d.x - q.z * d.z, q.y * d.z + q.w * d.x),
        scale.z * vec3f(q.x * d.z + q.w * d.y, q.y * d.z - q.w * d.x, 1 - q.x * d.x - q.y * d.y));
}

// The xx, yy and xy of its covariance in pixels. As in training, the slant of one far to the side is limited. That
// limit is an angle, so that tiles and picks, whose views are narrow, see what the whole picture does.
fn footprint_of(center: vec3f, axes: mat3x3f) -> vec3f {
    let clip = view.view_projection * vec4f(center, 1);
    let rows = transpose(view.view_projection);
    let ahead = view.projection[2].xy;
    let aside = 1.3 * abs(vec2f(view.projection[0].x, view.projection[1].y));
    let seen_at = clamp(clip.xy / clip.w, min(ahead - aside, vec2f(-1.3)), max(ahead + aside, vec2f(1.3)));
    let across = (rows[0] - rows[3] * seen_at.x).xyz * axes * (f32(view.width) * .5 / clip.w);
    let up = (rows[1] - rows[3] * seen_at.y).xyz * axes * (f32(view.height) * .5 / clip.w);
    return vec3f(dot(across, across), dot(up, up), dot(across, up));
}
