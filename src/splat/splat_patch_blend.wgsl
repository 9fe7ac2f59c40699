// A workgroup blends a patch, near to far. Each lane fetches one of the next splats, and then meets them all at its pixel.
#needs splat_patches
var<workgroup> range: vec2u;
var<workgroup> places: array<vec4f, 256>; // the centre, the reach squared and the opacity
var<workgroup> measures: array<vec4f, 256>; // from pixels to its own measure
var<workgroup> colors: array<u32, 256>;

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

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) place: vec3u, @builtin(local_invocation_index) lane: u32) {
    use_bindings();
    if lane == 0 {
        range = vec2u(first_pair_of(place.x), first_pair_of(place.x + 1));
    }
    let own = workgroupUniformLoad(&range);
    let pixel = vec2u(place.x % patches_across(), place.x / patches_across()) * PATCH_SIDE + vec2u(lane % PATCH_SIDE, lane / PATCH_SIDE);
    var sum = vec3f();
    var through = 1.;
    for (var done = 0u; done < own.y - own.x; done += 256) {
        let count = min(own.y - own.x - done, 256);
        if lane < count {
            let splat = projected[pairs[patch_sorting.slots + own.y - 1 - done - lane].y];
            let spot = spot_of(splat);
            places[lane] = vec4f(spot.center, spot.reach2, f32(splat.color >> 24) / 255);
            measures[lane] = vec4f(spot.axes[1].y, -spot.axes[1].x, -spot.axes[0].y, spot.axes[0].x) / determinant(spot.axes);
            colors[lane] = splat.color;
        }
        workgroupBarrier();
        for (var i = 0u; i < count && through > .001; i++) {
            let spot = places[i];
            let away = vec2f(pixel) + .5 - spot.xy;
            let offset = vec2f(dot(measures[i].xy, away), dot(measures[i].zw, away));
            let falloff = dot(offset, offset);
            if falloff < spot.z {
                let share = through * spot.w * exp(-falloff);
                sum += unpack4x8unorm(colors[i]).rgb * share;
                through -= share;
            }
        }
        workgroupBarrier();
    }
    if pixel.x < view.width && pixel.y < view.height {
        let color = sum / max(1 - through, 1e-6);
        pairs[pixel.y * view.width + pixel.x] = vec2u(pack2x16float(color.rg), pack2x16float(vec2f(color.b, 1 - through)));
    }
}
