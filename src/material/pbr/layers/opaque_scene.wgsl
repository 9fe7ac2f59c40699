@group(0) @binding($(scene_binding)) var opaque_scene: texture_2d<f32>;
@group(0) @binding($(scene_binding)) var opaque_scene_sampler: sampler;
var<private> clip_to_opaque_scene: vec4f;

// What is seen at a point of the world, blurred as by a lobe of this alpha.
fn opaque_scene_at(point: vec3f, alpha: f32) -> vec3f {
    let clip = frame.view_projection * vec4f(point, 1);
    let level = log2(max(alpha * 64, 1));
    let uv = clip.xy / clip.w * clip_to_opaque_scene.xy + clip_to_opaque_scene.zw;
    return textureSampleLevel(opaque_scene, opaque_scene_sampler, uv, level).rgb;
}

#into params
clip_to_opaque_scene = opaque_scene_part;
