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
for (var word = light_masks[cuts.x * 2]; word < end_word; word++) {
    let at = masks_at + word;
    for (var left = light_masks[at.x] & light_masks[at.y] & light_masks[at.z]; left != 0; left &= left - 1) {
        let index = word * 32 + firstTrailingBit(left);
        let sphere = clustered_lights[index].sphere;
        let cone = clustered_lights[index].cone;
        let offset = sphere.xyz - position;
        let to_light = normalize(offset);
        let cos_off_axis = dot(cone.xyz, to_light);
        if dot(offset, offset) >= sphere.w * sphere.w || ($(number) == 1 && cos_off_axis < cone.w) {
            continue;
        }
        let tint = clustered_lights[index].color;
        let kind = GLTF_FALLOFF << 2;
        let light = Light(sphere.xyz, kind, cone.xyz, cone.w, tint.rgb, sphere.w, tint.rgb, 0, vec3f(), tint.w);
        let is_hemispheric = false;
        let is_placed = true;
        let is_spot = $(number) == 1 && tint.w > 0;
        let halfway = normalize(to_eye + to_light);
        let facing = dot(normal, to_light);
        var strength = 1.;
        #slot light
    }
}
