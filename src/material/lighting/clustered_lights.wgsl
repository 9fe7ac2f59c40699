// A second loop over the slot `light`, for the lights in this pixel's bins. light_bins.h gives their layout.
// $(number) is 1 if any is a spot.
#needs falloffs

const CUTS = 128u;

struct ClusteredLight {
    sphere: vec4f,
    color: vec4f,
    cone: vec4f,
}

@group(0) @binding($(scene_binding)) var<storage> clustered_lights: array<ClusteredLight>;
@group(0) @binding($(scene_binding)) var<storage> light_masks: array<u32>;

#into lights
let projected = frame.view_projection * vec4f(position, 1);
let shell = sqrt(distance(position, frame.eye)) * cluster_shape.x + cluster_shape.y;
let on_screen = (projected.xy / projected.w + 1) * f32(CUTS / 2);
let cuts = vec3u(clamp(vec3f(shell, on_screen), vec3f(), vec3f(f32(CUTS - 1))));
let masks_at = CUTS * 2 + (cuts + vec3u(0, 1, 2) * CUTS) * u32(cluster_shape.z);
let end_word = light_masks[cuts.x * 2 + 1];
var next_word = light_masks[cuts.x * 2];
var waiting = 0u;
// Each pixel skips to its own next light, so that neighbours shade in step even where their lights differ.
loop {
    var index = 0u;
    var sphere = vec4f();
    var reached = false;
    while !reached && (waiting != 0 || next_word < end_word) {
        if waiting == 0 {
            let at = masks_at + next_word;
            waiting = light_masks[at.x] & light_masks[at.y] & light_masks[at.z];
            next_word++;
        }
        if waiting != 0 {
            index = next_word * 32 - 32 + firstTrailingBit(waiting);
            waiting &= waiting - 1;
            sphere = clustered_lights[index].sphere;
            reached = dot(sphere.xyz - position, sphere.xyz - position) < sphere.w * sphere.w;
        }
    }
    if !reached {
        break;
    }
    let tint = clustered_lights[index].color;
    let cone = clustered_lights[index].cone;
    let light = Light(sphere.xyz, GLTF_FALLOFF << 2, cone.xyz, cone.w, tint.rgb, sphere.w, tint.rgb, 0, vec3f(), tint.w);
    let is_hemispheric = false;
    let is_placed = true;
    let is_spot = $(number) == 1 && tint.w > 0;
    let offset = light.position - position;
    let to_light = normalize(offset);
    let halfway = normalize(to_eye + to_light);
    let cos_off_axis = dot(light.toward, to_light);
    let facing = dot(normal, to_light);
    var strength = 1.;
    #slot light
}
