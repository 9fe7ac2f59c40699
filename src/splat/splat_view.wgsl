// The start of a pass's uniforms.
struct View {
    view_projection: mat4x4f,
    view: mat4x4f,
    projection: mat4x4f,
    eye: vec3f,
    width: u32,
    height: u32,
}

@group(0) @binding(2) var<uniform> view: View;
