#include "math/affine.h"

#include <math.h>

static const f32x4* columns_of(const kish_mat4* matrix) {
    return (const f32x4*)matrix->m;
}

static f32x4 apply(const kish_mat4* matrix, f32x4 v) {
    const f32x4* columns = columns_of(matrix);
    return columns[0] * v[0] + columns[1] * v[1] + columns[2] * v[2] + columns[3] * v[3];
}

kish_mat4 kish_affine_to_mat4(const Affine* affine) {
    kish_mat4 matrix = {.m[15] = 1};
    for (int i = 0; i < 12; i++) matrix.m[i % 4 * 4 + i / 4] = affine->rows[i / 4][i % 4];
    return matrix;
}

kish_transform kish_identity_transform(void) {
    return (kish_transform){.rotation.w = 1, .scaling = {1, 1, 1}};
}

kish_mat4 kish_create_identity_mat4(void) {
    return (kish_mat4){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}};
}

kish_mat4 kish_compose_mat4(const kish_transform* transform) {
    Affine affine = kish_compose_affine(transform);
    return kish_affine_to_mat4(&affine);
}

// Row i of `products` is the quaternion times four times its component i; the largest component is the most exact.
static kish_quat rotation_of_axes(kish_vec3 x, kish_vec3 y, kish_vec3 z) {
    f32x4 products[] = {
        {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
    };
    int best = 3;
    for (int i = 0; i < 3; i++) {
        if (products[i][i] > products[best][best]) best = i;
    }
    return kish_normalize_quat((kish_quat){products[best][0], products[best][1], products[best][2], products[best][3]});
}

kish_transform kish_decompose_mat4(const kish_mat4* matrix) {
    kish_vec3 axes[3];
    f32x4 scale = {0};
    for (int i = 0; i < 3; i++) {
        axes[i] = kish_narrow(columns_of(matrix)[i]);
        scale[i] = kish_length_vec3(axes[i]);
        axes[i] = kish_normalize_vec3(axes[i]);
    }
    for (int i = 0; i < 3; i++) { // a flattened axis is implied by the other two
        if (scale[i] == 0) axes[i] = kish_cross_vec3(axes[(i + 1) % 3], axes[(i + 2) % 3]);
    }
    if (kish_dot_vec3(kish_cross_vec3(axes[0], axes[1]), axes[2]) < 0) {
        scale[1] = -scale[1];
        axes[1] = kish_scale_vec3(axes[1], -1);
    }
    return (kish_transform){kish_narrow(columns_of(matrix)[3]), rotation_of_axes(axes[0], axes[1], axes[2]),
                            kish_narrow(scale)};
}

kish_mat4 kish_multiply_mat4(const kish_mat4* a, const kish_mat4* b) {
    kish_mat4 product;
    for (int i = 0; i < 4; i++) ((f32x4*)product.m)[i] = apply(a, columns_of(b)[i]);
    return product;
}

static double minor_of(const kish_mat4* matrix, int column, int row) {
    double m[3][3];
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) m[i][j] = (double)matrix->m[(i + (i >= column)) * 4 + j + (j >= row)];
    }
    return m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) - m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
           m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
}

bool kish_invert_mat4(const kish_mat4* matrix, kish_mat4* inverse) {
    double cofactors[16];
    for (int i = 0; i < 16; i++) cofactors[i] = ((i / 4 + i) % 2 ? -1 : 1) * minor_of(matrix, i / 4, i % 4);
    double determinant = 0;
    for (int i = 0; i < 4; i++) determinant += (double)matrix->m[i] * cofactors[i];
    if (!(fabs(determinant) > 0)) return false;
    for (int i = 0; i < 16; i++) inverse->m[i] = (float)(cofactors[i % 4 * 4 + i / 4] / determinant);
    return true;
}

kish_vec3 kish_transform_point(const kish_mat4* matrix, kish_vec3 point) {
    f32x4 moved = apply(matrix, kish_widen(point, 1));
    return kish_narrow(moved / moved[3]);
}
