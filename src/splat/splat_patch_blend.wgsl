// A workgroup blends a patch, near to far. Each lane fetches one of the next splats, and then meets them all at its pixel.
// At a mesh's edge, a pixel's samples differ in depth. The splats before them all make its near layer, and those that only
// the further samples see make its far one.
#needs splat_patches
var<workgroup> range: vec2u;
var<workgroup> places: array<vec4f, 256>; // the centre, the reach squared and the depth
var<workgroup> measures: array<vec4f, 256>; // from pixels to its own measure
var<workgroup> colors: array<u32, 256>;
var<workgroup> wanted: atomic<u32>; // how many splats some lane may still need
var<workgroup> goes_on: bool;

const OPAQUE = .999;

fn first_pair_of(place: u32) -> u32 {
    var low = 0u;
    var high = patch_sorting.kept;
    while low < high {
        let middle = (low + high) / 2;
        if (pairs[patch_sorting.slots + middle].x >> 8) < place {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

fn fetch(lane: u32, pair: u32) {
    let splat = projected[pairs[patch_sorting.slots + pair].y];
    let spot = spot_of(splat);
    places[lane] = vec4f(spot.center, spot.reach2, spot.depth);
    measures[lane] = vec4f(spot.axes[1].y, -spot.axes[1].x, -spot.axes[0].y, spot.axes[0].x) / determinant(spot.axes);
    colors[lane] = splat.color;
}

fn pack_layer(layer: vec4f) -> u32 {
    return pack4x8unorm(vec4f(layer.rgb / max(layer.a, 1e-6), layer.a));
}

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) place: vec3u, @builtin(local_invocation_index) lane: u32) {
    use_bindings();
    if lane == 0 {
        range = vec2u(first_pair_of(place.x), first_pair_of(place.x + 1));
        atomicStore(&wanted, 0u);
    }
    let own = workgroupUniformLoad(&range);
    let pixel = vec2u(place.x % patches_across(), place.x / patches_across()) * PATCH_SIDE + vec2u(lane % PATCH_SIDE, lane / PATCH_SIDE);
    let size = vec2u(view.width, view.height);
    let texel = vec2u(min(pixel.x, size.x - 1), size.y - 1 - min(pixel.y, size.y - 1));
    var depths = vec4f();
    var has_far_layer = 0u;
    #slot read_depths
    let nearest = max(max(depths.x, depths.y), max(depths.z, depths.w));
    let furthest = min(min(depths.x, depths.y), min(depths.z, depths.w));

    var near = vec4f();
    var far = vec4f();
    var is_open = all(pixel < size);
    for (var done = 0u; done < own.y - own.x; done += 256) {
        let count = min(own.y - own.x - done, 256);
        if lane < count {
            fetch(lane, own.y - 1 - done - lane);
        }
        workgroupBarrier();
        for (var i = 0u; i < count && is_open; i++) {
            let spot = places[i];
            let away = vec2f(pixel) + .5 - spot.xy;
            let offset = vec2f(dot(measures[i].xy, away), dot(measures[i].zw, away));
            let falloff = dot(offset, offset);
            if falloff < spot.z {
                let color = unpack4x8unorm(colors[i]);
                let added = vec4f(color.rgb, 1) * (color.a * exp(-falloff));
                if spot.w >= nearest {
                    near += added * (1 - near.a);
                } else if spot.w >= furthest {
                    far += added * (1 - far.a);
                }
                is_open = max(near.a, far.a) < OPAQUE && spot.w >= furthest;
            }
        }
        if is_open {
            atomicStore(&wanted, done + 512);
        }
        workgroupBarrier();
        if lane == 0 {
            goes_on = atomicLoad(&wanted) > done + 256;
        }
        if !workgroupUniformLoad(&goes_on) {
            break;
        }
    }
    if all(pixel < size) {
        let far_samples = pack4x8unorm(select(vec4f(), vec4f(1), depths < vec4f((nearest + furthest) / 2))) & SAMPLE_BITS;
        pairs[pixel.y * size.x + pixel.x] = vec2u(pack_layer(near), (pack_layer(far) & ~SAMPLE_BITS) | far_samples);
    }
    if place.x + lane == 0 {
        patch_sorting.has_far_layer = has_far_layer;
    }
}
