// What a user's WGSL may read beside the attributes. hooks.c lists these names.
#needs instance_values
#needs shadow_at

struct Surface_kish {
    color: vec4f,
    emissive: vec3f,
    metallic: f32,
    roughness: f32,
    occlusion: f32,
    specular: vec4f,
}

struct Light_kish {
    direction: vec3f,
    facing: f32,
    diffuse: vec3f,
    specular: vec3f,
    ground: vec3f,
}

var<private> world_matrix_kish: mat4x4f;
var<private> view_matrix_kish: mat4x4f;
var<private> projection_matrix_kish: mat4x4f;
var<private> view_projection_kish: mat4x4f;
var<private> eye_kish: vec3f;
var<private> screen_size_kish: vec2f;
var<private> pixel_kish: vec4f;
var<private> to_eye_kish: vec3f;
var<private> front_facing_kish: bool;

fn offer_view() {
    view_matrix_kish = frame.view;
    projection_matrix_kish = frame.projection;
    #right_handed for (var i = 0; i < 4; i++) { view_matrix_kish[i].z *= -1; }
    #right_handed projection_matrix_kish[2] *= -1;
    view_projection_kish = frame.view_projection;
    eye_kish = frame.eye;
    screen_size_kish = vec2f(vec2u(frame.width, frame.height));
}

#into deform
offer_view();
world_matrix_kish = transpose(mat4x4f(world[0], world[1], world[2], vec4f(0, 0, 0, 1)));

#into in_world
tangent = vec4f(unit_or_zero(basis * tangent.xyz), tangent.w);

#into params
offer_view();
pixel_kish = in.clip;
to_eye_kish = normalize(frame.eye - position);
front_facing_kish = front_facing;
