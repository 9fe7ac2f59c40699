// Vectors, rotations, matrices, frustums and half floats.
#include "math/frustum.h"
#include "math/half.h"
#include "random.h"
#include "support.h"

#include <inttypes.h>
#include <math.h>

static const kish_transform POSE = {{1, -2, 3}, {0.18257419F, 0.36514837F, 0.54772256F, 0.73029674F}, {2, 3, 0.5F}};

static void assert_same_matrix(const kish_mat4* a, const kish_mat4* b) {
    for (int i = 0; i < 16; i++) assert_float_equal(a->m[i], b->m[i], 1e-5);
}

static void rotations_are_left_handed_and_ordered_as_in_babylon(void** state) {
    (void)state;
    const kish_vec3 forward = {0, 0, 1};
    assert_vec3(kish_rotate_vec3(kish_quat_from_euler(0, KISH_PI / 2, 0), forward), 1, 0, 0);
    assert_vec3(kish_rotate_vec3(kish_quat_from_euler(KISH_PI / 2, 0, 0), forward), 0, -1, 0);
    assert_vec3(kish_rotate_vec3(kish_quat_from_euler(KISH_PI / 2, KISH_PI / 2, KISH_PI / 2), (kish_vec3){1, 0, 0}), 1,
                0, 0);
    assert_vec3(kish_rotate_vec3(kish_quat_from_axis_angle((kish_vec3){0, 5, 0}, KISH_PI / 2), forward), 1, 0, 0);
}

static void slerp_keeps_a_steady_pace_along_the_shorter_arc(void** state) {
    (void)state;
    kish_quat to = kish_quat_from_euler(0, 2, 0);
    kish_quat negated = {-to.x, -to.y, -to.z, -to.w};
    kish_quat quarter = kish_slerp_quat((kish_quat){0, 0, 0, 1}, negated, 0.25F);
    assert_vec3(kish_rotate_vec3(quarter, (kish_vec3){0, 0, 1}), sinf(0.5F), 0, cosf(0.5F));
}

static void a_matrix_scales_then_rotates_then_moves(void** state) {
    (void)state;
    kish_mat4 matrix = kish_compose_mat4(&POSE);
    kish_vec3 expected = kish_add_vec3(kish_rotate_vec3(POSE.rotation, (kish_vec3){2, 3, 0.5F}), POSE.position);
    assert_vec3(kish_transform_point(&matrix, (kish_vec3){1, 1, 1}), expected.x, expected.y, expected.z);
}

static void decomposing_undoes_composing(void** state) {
    (void)state;
    const kish_vec3 scalings[] = {{2, 3, 0.5F}, {-1, 1, 1}, {-1, -2, -3}, {1, 0, 2}};
    const kish_quat rotations[] = {POSE.rotation, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}};
    for (int i = 0; i < 20; i++) {
        kish_mat4 matrix = kish_compose_mat4(&(kish_transform){POSE.position, rotations[i % 5], scalings[i / 5]});
        kish_transform parts = kish_decompose_mat4(&matrix);
        kish_mat4 again = kish_compose_mat4(&parts);
        assert_same_matrix(&again, &matrix);
    }
}

static void an_inverse_undoes_its_matrix(void** state) {
    (void)state;
    kish_mat4 pose = kish_compose_mat4(&POSE), projection = kish_create_perspective_mat4(1, 2, 1, 10);
    kish_mat4 matrix = kish_multiply_mat4(&projection, &pose), inverse, identity = kish_create_identity_mat4();
    assert_true(kish_invert_mat4(&matrix, &inverse));
    kish_mat4 product = kish_multiply_mat4(&matrix, &inverse);
    assert_same_matrix(&product, &identity);
    assert_false(kish_invert_mat4(&(kish_mat4){{0}}, &inverse));
}

static void projections_reverse_depth(void** state) {
    (void)state;
    kish_mat4 perspective = kish_create_perspective_mat4(KISH_PI / 2, 2, 1, 100);
    assert_vec3(kish_transform_point(&perspective, (kish_vec3){2, 1, 1}), 1, 1, 1);
    assert_vec3(kish_transform_point(&perspective, (kish_vec3){0, -100, 100}), 0, -1, 0);
    kish_mat4 orthographic = kish_create_orthographic_mat4(4, 2, 1, 3);
    assert_vec3(kish_transform_point(&orthographic, (kish_vec3){2, 1, 1}), 1, 1, 1);
    assert_vec3(kish_transform_point(&orthographic, (kish_vec3){-2, 0, 3}), -1, 0, 0);
    kish_mat4 view = kish_create_look_at_mat4((kish_vec3){5, 0, 0}, (kish_vec3){0, 0, 0}, (kish_vec3){0, 1, 0});
    assert_vec3(kish_transform_point(&view, (kish_vec3){0, 2, 1}), 1, 2, 5);
}

static void a_box_is_outside_only_when_all_of_it_is(void** state) {
    (void)state;
    kish_mat4 projection = kish_create_orthographic_mat4(2, 2, 1, 3);
    Frustum frustum = kish_frustum_of(&projection);
    for (int plane = 0; plane < 6; plane++) {
        f32x4 outward = {0};
        outward[plane / 2] = plane % 2 ? 1 : -1;
        const f32x4 center = {0, 0, 2, 1}, extent = {0.5F, 0.5F, 0.5F};
        assert_false(kish_is_outside(&frustum, &(Box){center + outward * 1.49F, extent}));
        assert_true(kish_is_outside(&frustum, &(Box){center + outward * 1.51F, extent}));
    }
}

static void half_floats_round_to_the_nearest(void** state) {
    (void)state;
    assert_int_equal(kish_to_half(0), 0);
    assert_int_equal(kish_to_half(1), 0x3C00);
    assert_int_equal(kish_to_half(0.1F), 0x2E66);
    assert_int_equal(kish_to_half(65504), 0x7BFF);
    assert_int_equal(kish_to_half(0x1p-24F), 1);
}

static bool near_vec3(kish_vec3 a, kish_vec3 b) {
    return kish_length_vec3(kish_subtract_vec3(a, b)) < 1e-4F * (1 + kish_length_vec3(b));
}

#define HOLDS(identity)                                                                                                \
    if (!(identity)) return #identity

// Each gives the first identity that fails, or NULL.
static const char* check_rotations(uint64_t seed) {
    kish_vec3 u = draw_vec3(&seed, 5), v = draw_vec3(&seed, 5), across = kish_cross_vec3(u, v), zero = {0, 0, 0};
    kish_quat p = draw_rotation(&seed), q = draw_rotation(&seed), undo = {-p.x, -p.y, -p.z, p.w};
    kish_vec3 pu = kish_rotate_vec3(p, u), pv = kish_rotate_vec3(p, v);
    HOLDS(near_vec3(kish_add_vec3(across, kish_cross_vec3(v, u)), zero));
    HOLDS(fabsf(kish_dot_vec3(across, u)) < 1e-4F);
    HOLDS(near_vec3(kish_scale_vec3(kish_normalize_vec3(u), kish_length_vec3(u)), u));
    HOLDS(fabsf(kish_dot_vec3(pu, pv) - kish_dot_vec3(u, v)) < 1e-3F);
    HOLDS(near_vec3(kish_cross_vec3(pu, pv), kish_rotate_vec3(p, across)));
    HOLDS(near_vec3(kish_rotate_vec3(undo, pu), u));
    HOLDS(near_vec3(kish_rotate_vec3(kish_multiply_quat(q, p), u), kish_rotate_vec3(q, pu)));
    HOLDS(near_vec3(kish_rotate_vec3(kish_slerp_quat(p, q, 0), u), pu));
    HOLDS(near_vec3(kish_rotate_vec3(kish_slerp_quat(q, p, 1), u), pu));

    float angle = draw_between(&seed, -3, 3), share = draw_between(&seed, 0, 1);
    kish_quat turn = kish_quat_from_axis_angle(u, angle), part = kish_quat_from_axis_angle(u, angle * share);
    HOLDS(near_vec3(kish_rotate_vec3(turn, u), u));
    HOLDS(near_vec3(kish_rotate_vec3(kish_slerp_quat(p, kish_multiply_quat(turn, p), share), v),
                    kish_rotate_vec3(part, pv)));
    return NULL;
}

static const char* check_matrices(uint64_t seed) {
    kish_transform first = draw_transform(&seed, 9), second = draw_transform(&seed, 9);
    kish_vec3 v = draw_vec3(&seed, 5), eye = draw_vec3(&seed, 9);
    kish_mat4 a = kish_compose_mat4(&first), b = kish_compose_mat4(&second), ba = kish_multiply_mat4(&b, &a), inverse;
    kish_vec3 av = kish_transform_point(&a, v), bav = kish_transform_point(&ba, v);
    HOLDS(near_vec3(kish_transform_point(&b, av), bav));
    HOLDS(kish_invert_mat4(&ba, &inverse) && near_vec3(kish_transform_point(&inverse, bav), v));
    kish_transform parts = kish_decompose_mat4(&a);
    kish_mat4 again = kish_compose_mat4(&parts);
    HOLDS(near_vec3(kish_transform_point(&again, v), av));

    kish_mat4 view = kish_create_look_at_mat4(eye, v, (kish_vec3){0, 1, 0});
    HOLDS(near_vec3(kish_transform_point(&view, v), (kish_vec3){0, 0, kish_length_vec3(kish_subtract_vec3(v, eye))}));
    kish_mat4 lens = kish_create_perspective_mat4(draw_between(&seed, 0.3F, 2), 1.5F, 1, 15);
    kish_mat4 whole = kish_multiply_mat4(&lens, &view);
    Frustum frustum = kish_frustum_of(&whole);
    kish_vec3 shown = kish_transform_point(&whole, av);
    float edge = fmaxf(fmaxf(fabsf(shown.x), fabsf(shown.y)), fabsf(shown.z * 2 - 1));
    HOLDS(fabsf(edge - 1) < 1e-3F || kish_is_outside(&frustum, &(Box){.center = kish_widen(av, 1)}) == (edge > 1));
    return NULL;
}

static void identities_hold_for_random_values(void** state) {
    (void)state;
    for (uint64_t seed = first_seed(), end = seed + 20000; seed < end; seed++) {
        const char* broken = check_rotations(seed);
        if (!broken) broken = check_matrices(seed);
        if (broken) fail_msg("KISH_SEED=%" PRIu64 ": %s", seed, broken);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rotations_are_left_handed_and_ordered_as_in_babylon),
        cmocka_unit_test(slerp_keeps_a_steady_pace_along_the_shorter_arc),
        cmocka_unit_test(a_matrix_scales_then_rotates_then_moves),
        cmocka_unit_test(decomposing_undoes_composing),
        cmocka_unit_test(an_inverse_undoes_its_matrix),
        cmocka_unit_test(projections_reverse_depth),
        cmocka_unit_test(a_box_is_outside_only_when_all_of_it_is),
        cmocka_unit_test(half_floats_round_to_the_nearest),
        cmocka_unit_test(identities_hold_for_random_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
