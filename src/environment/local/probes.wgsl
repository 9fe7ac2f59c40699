// Reflections blended from the probes that reach a pixel, by Lagarde's weights.
#needs environment_terms
#needs volume

// These two match the structs in probe_grid.h.
struct Probe {
    walls: Volume,
    reach: Volume,
    core_half_size: vec3f,
    debug_color: vec3f,
}

struct ProbeTable {
    corner: vec3f,
    cells_per_unit: f32,
    dimensions: vec3u,
    probes: array<Probe, 42>,
    cells: array<vec2u>,
}

@group(1) @binding($(material_binding)) var<storage> probe_table: ProbeTable;
@group(1) @binding($(material_binding)) var probe_cubes: texture_cube_array<f32>;
@group(1) @binding($(material_binding)) var<uniform> first_probe_terms: EnvironmentTerms;

// 0 at the edge of a probe's core, and 1 at that of its reach.
fn remoteness_of(index: u32) -> f32 {
    let reach = probe_table.probes[index].reach;
    let core = probe_table.probes[index].core_half_size;
    var local = along_axes_of(reach, position - from_origin(reach.center)) - reach.offset;
    if reach.shape == 2 {
        local = vec3f(length(local));
    }
    let margins = reach.half_size - core + select(-reach.offset, reach.offset, local < vec3f());
    let shares = (abs(local) - core) / max(margins, vec3f(1e-5));
    return max(shares.x, max(shares.y, shares.z));
}

// Clears the lowest bit, and gives its number.
fn take_probe(bits: ptr<function, vec2u>) -> u32 {
    let word = u32((*bits).x == 0);
    let low = (*bits)[word];
    (*bits)[word] = low & (low - 1);
    return word * 32 + firstTrailingBit(low);
}

fn blend_probes(direction: vec3f, alpha: f32, debug: bool) -> vec3f {
    let size = probe_table.dimensions;
    let cell = vec3u(clamp((position - from_origin(probe_table.corner)) * probe_table.cells_per_unit, vec3f(), vec3f(size - 1)));
    var near = probe_table.cells[(cell.z * size.y + cell.y) * size.x + cell.x];
    var nearest = 0u;
    var least = 1e30;
    var total = 0.;
    for (var rest = near; any(rest != vec2u()) && least > 0;) {
        let index = take_probe(&rest);
        let remoteness = remoteness_of(index);
        nearest = select(nearest, index, remoteness < least);
        least = min(least, remoteness);
        total += select(0, remoteness, remoteness < 1);
    }
    // In a core, within one reach, or beyond them all.
    let alone = least <= 0 || total <= least;
    if alone {
        near = select(vec2u(), vec2u(1u << (nearest % 32)), vec2u(0, 1) == vec2u(nearest / 32));
    }

    let level = log2(f32(textureDimensions(probe_cubes).x) * alpha) * .8;
    var sum = vec4f();
    while any(near != vec2u()) {
        let index = take_probe(&near);
        let remoteness = remoteness_of(index);
        if alone || remoteness < 1 {
            var light = probe_table.probes[index].debug_color;
            if !debug {
                light = textureSampleLevel(probe_cubes, brdf_sampler, project_on(probe_table.probes[index].walls, direction), index, level).rgb;
            }
            sum += vec4f(light, 1) * select((total - remoteness) * (1 - remoteness), 1, alone);
        }
    }
    return sum.rgb / max(sum.a, 1e-30);
}

#into radiance
found = blend_probes(direction, alpha, false) * local_gain();
