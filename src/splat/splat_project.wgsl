// Works out each kept splat's ellipse and colour, and writes them at its place in the order. The vertex stage then
// reads straight through.
#needs splat_harmonics
#needs splat_projected
@group(0) @binding(7) var<storage, read_write> projected: array<Projected>;

const ANTIALIASED = 1u;
const LINEAR = 2u;

fn color_of(index: u32, splat: Splat, world: mat3x4f, center: vec3f) -> vec4f {
    var color = unpack4x8unorm(splat.rest.z);
    if cloud.degree > 0 {
        let b = basis_of(world);
        let cofactors = mat3x3f(cross(b[1], b[2]), cross(b[2], b[0]), cross(b[0], b[1]));
        let direction = normalize((center - view.eye) * cofactors) * sign(dot(b[0], cofactors[0]));
        color += vec4f(tint_of(index, direction), 0);
    }
    if (cloud.flags & LINEAR) != 0 {
        color = vec4f(pow(max(color.rgb, vec3f(1e-9)), vec3f(1 / 2.2)), color.a);
    }
    return color;
}

fn project(index: u32, world: mat3x4f) -> Projected {
    let splat = splats[index];
    let center = vec4f(splat.position_and_width.xyz, 1) * world;
    var color = color_of(index, splat, world, center);

    // The blurs are Babylon.js's.
    let antialiased = (cloud.flags & ANTIALIASED) != 0;
    let sharp = footprint_of(center, axes_of(splat, world));
    let c = sharp + vec3f(1, 1, 0) * select(.075, .025, antialiased);
    if antialiased {
        color.a *= sqrt(saturate((sharp.x * sharp.y - sharp.z * sharp.z) / (c.x * c.y - c.z * c.z)));
    }

    let lean = (c.x - c.y) / 2;
    let spread = length(vec2f(lean, c.z));
    let lengths = sqrt(clamp(c.x + c.y + vec2f(2, -2) * spread, vec2f(), vec2f(1e9)));
    let major = normalize(select(vec2f(c.z, spread - lean), vec2f(spread + lean + 1e-9, c.z), lean >= 0));
    let axes = vec2u(pack2x16float(major * lengths.x), pack2x16float(vec2f(-major.y, major.x) * lengths.y));
    return Projected(center, pack4x8unorm(color), axes, cloud.node, index);
}

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    let world = worlds[cloud.node];
    for (var i = id.x; i < cloud.count; i += groups.x * 256) {
        let rank = ranks[cloud.first_slot + i];
        if rank != 0 {
            projected[rank - 1] = project(i, world);
        }
    }
    let draws = sorting.drawer == cloud.node;
    if draws && id.x < 256 { // the last batch is filled up with splats of no size
        projected[sorting.kept + id.x] = Projected();
    }
    if id.x == 0 {
        cloud.batch_count = select(0, (sorting.kept + 255) / 256, draws);
    }
}
