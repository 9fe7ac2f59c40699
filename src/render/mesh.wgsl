// The template of every mesh's shader. A material fills the slot `shade`, and sets `result` there.

// These match LightUniforms and FrameUniforms in frame_uniforms.c, and NodeInfo in nodes.h.
struct Light {
    position: vec3f,
    kind: u32,
    toward: vec3f, // the direction to the light, or to the sky, or against a spot's axis
    cos_half_angle: f32,
    diffuse: vec3f,
    range: f32,
    specular: vec3f,
    exponent: f32,
    ground: vec3f,
    cone_scale: f32, // 1 / (the inner cone's cosine less the outer's)
}

struct Frame {
    view_projection: mat4x4f,
    view: mat4x4f,
    projection: mat4x4f,
    eye: vec3f,
    width: u32,
    height: u32,
    light_count: u32,
    params: array<vec4f, 32>,
    lights: array<Light, 32>,
}

@group(0) @binding($(scene_binding)) var<uniform> frame: Frame;
@group(0) @binding($(scene_binding)) var<storage> worlds: array<mat3x4f>;
@group(0) @binding($(scene_binding)) var<storage> infos: array<vec4u>;
@group(0) @binding($(scene_binding)) var<storage> data: array<vec4f>;

// A bit for each kind of light in the scene, so that the code for the others folds away.
const LIGHT_KINDS = $(number)u;

// The attributes, with the values that they have where the geometry lacks them.
var<private> position: vec3f;
var<private> normal: vec3f;
var<private> tangent: vec4f;
var<private> uv0: vec2f;
var<private> uv1: vec2f;
var<private> uv2: vec2f;
var<private> uv3: vec2f;
var<private> color = vec4f(1);

struct Vertex {
    #slot attributes
    @location(15) node: u32,
}

struct Varyings {
    @builtin(position) @invariant clip: vec4f, // an occluder's depths must be those of its own material
    @location($(varying_location)) @interpolate(flat) info: vec2u,
    #slot varyings
}

struct Output {
    @location(0) color: vec4f,
    #slot outputs
}

// A bone that is scaled to 0 leaves its vertices no normal, and a NaN would spread over their triangles.
fn unit_or_zero(v: vec3f) -> vec3f {
    return v * inverseSqrt(max(dot(v, v), 1e-37));
}

@vertex
fn place(v: Vertex) -> Varyings {
    var vertex = v; // a draw for many nodes may change it
    var out: Varyings;
    var world = worlds[vertex.node];
    var info = infos[vertex.node];
    #slot read_attributes
    #slot deform

    let basis = transpose(mat3x3f(world[0].xyz, world[1].xyz, world[2].xyz));
    #slot before_world
    position = vec4f(position, 1) * world;
    // The cofactors are the inverse transpose up to a factor, and stay finite when a scale is zero.
    let cofactors = mat3x3f(cross(basis[1], basis[2]), cross(basis[2], basis[0]), cross(basis[0], basis[1]));
    var normal_basis = cofactors * select(1., -1., dot(basis[0], cofactors[0]) < 0);
    #slot normal_basis
    normal = unit_or_zero(normal_basis * normal);
    #slot in_world

    out.clip = frame.view_projection * vec4f(position, 1);
    out.info = info.xy;
    #slot write_varyings
    return out;
}

@fragment
fn shade(in: Varyings, @builtin(front_facing) front_facing: bool) -> Output {
    let material_at = in.info.x;
    let light_mask = in.info.y;
    let side = select(-1., 1., front_facing);
    #slot read_varyings
    #slot params
    #slot maps
    normal = unit_or_zero(normal);
    let to_eye = normalize(frame.eye - position);
    var result: vec4f;
    #slot shade
    var output: Output;
    #slot output
    output.color = result;
    return output;
}
