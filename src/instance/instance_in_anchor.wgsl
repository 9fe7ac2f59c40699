// For a mesh that its joints or its ancestors have already put in the world.
#needs instance
#into deform
world = after(instance_draw.anchor, after(instance_matrix, after(instance_draw.from_world, world)));

// A skin's shortcut does not allow for an instance that is scaled unevenly.
#into normal_basis
let squares = instance_matrix[0] * instance_matrix[0] + instance_matrix[1] * instance_matrix[1] + instance_matrix[2] * instance_matrix[2];
if any(abs(squares.xy - squares.z) > squares.zz * 1e-3) {
    normal_basis = cofactors * select(1., -1., dot(basis[0], cofactors[0]) < 0);
}
