// Painting in compute. The view is cut into patches, and each splat makes a pair with each patch that it reaches.
// Pairs are listed far to near and then sorted by patch, which keeps that order within each.
#needs splat_sorting
#needs splat_projected
#needs splat_view
@group(0) @binding(1) var<storage, read_write> batch_starts: array<u32>;
@group(0) @binding(3) var<storage, read_write> projected: array<Projected>;
@group(0) @binding(4) var<storage, read_write> patch_sorting: Sorting; // it keeps no pairs if they would not all fit
// The sort starts and ends in the second half, so the first is left for the picture.
@group(0) @binding(5) var<storage, read_write> pairs: array<vec2u>;
@group(0) @binding(6) var<storage, read_write> draw: array<u32>;

const PATCH_SIDE = 16u;
var<workgroup> sums: array<u32, 256>;

// So that all the steps take one list of bindings.
fn use_bindings() {
    _ = sorting.slots + batch_starts[0] + view.width + projected[0].index + patch_sorting.slots + pairs[0].x + draw[0];
}

// In pixels, with Y up.
struct Spot {
    center: vec2f,
    axes: mat2x2f,
    reach2: f32, // in its own measure, and squared
    depth: f32,
}

fn spot_of(splat: Projected) -> Spot {
    let clip = view.view_projection * vec4f(splat.center, 1);
    let axes = mat2x2f(unpack2x16float(splat.axes.x), unpack2x16float(splat.axes.y));
    return Spot((clip.xy / clip.w * .5 + .5) * vec2f(f32(view.width), f32(view.height)), axes, reach2_of(splat), clip.z / clip.w);
}

fn patches_across() -> u32 {
    return (view.width + PATCH_SIDE - 1) / PATCH_SIDE;
}

// The first patch with a pixel's centre in its box, and their number each way.
fn patches_of(index: u32) -> vec4u {
    if index >= sorting.kept {
        return vec4u();
    }
    let spot = spot_of(projected[index]);
    let extent = sqrt((spot.axes[0] * spot.axes[0] + spot.axes[1] * spot.axes[1]) * spot.reach2);
    let low = max(ceil(spot.center - extent - .5), vec2f());
    let high = min(floor(spot.center + extent - .5), vec2f(f32(view.width), f32(view.height)) - 1);
    // An orthographic view keeps the splats before its near plane, and leaves them to be clipped.
    if !all(low <= high) || determinant(spot.axes) == 0 || spot.depth > 1 {
        return vec4u();
    }
    let first = vec2u(low) / PATCH_SIDE;
    return vec4u(first, vec2u(high) / PATCH_SIDE - first + 1);
}

// The sum over this lane and those before it. It stops at 2^30, which is more than ever fits.
fn sum_up_to(lane: u32, own: u32) -> u32 {
    var sum = own;
    for (var step = 1u; step < 256; step *= 2) {
        sums[lane] = sum;
        workgroupBarrier();
        if lane >= step {
            sum = min(sum + sums[lane - step], 1u << 30);
        }
        workgroupBarrier();
    }
    return sum;
}
