// The open sky is a cone about the bent normal. Its overlap with the reflected lobe, against the whole
// hemisphere's, replaces the base's estimate of the reflection's occlusion.

// The integral of the product of two spherical Gaussians, each an axis and a sharpness, up to a constant.
fn gaussians_overlap(a: vec4f, b: vec4f) -> f32 {
    let joint = max(length(a.xyz * a.w + b.xyz * b.w), .001);
    let gap = a.xyz - b.xyz;
    return exp(-dot(gap, gap) * a.w * b.w / (joint + a.w + b.w)) * (1 - exp(-2 * joint)) / joint;
}

#into reflect
let bent = normalize(bent_normal_map_frame * (bent_normal_map.xyz * 2 - 1)) * side;
let open_share = clamp(occlusion, 1e-6, 1);
let cone_sin = sqrt(open_share);
let cone_cos = sqrt(1 - open_share);
// A cone that would dip below the horizon is raised until it touches it.
let lean = bent - normal * dot(bent, normal);
let raised = normal * cone_sin + lean * (cone_cos / max(length(lean), 1e-6));
let sky = vec4f(select(bent, raised, dot(bent, normal) < cone_sin), (1 + cone_cos) / open_share);
let glint = vec4f(mirrored, 1 / max(2 * indirect_alpha * indirect_alpha * saturate(signed_cos_eye), 1e-9));
let seen = min(gaussians_overlap(sky, glint) / gaussians_overlap(vec4f(normal, 1), glint), 1);
reflected_share = lobe_albedo * horizon * mix(1, seen, saturate(bent_strength));
