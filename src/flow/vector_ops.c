// Operations on whole vectors, quaternions, matrices and colours.
#include "flow/behavior.h"

#include <math.h>

static const double TINY = 1e-6;

static double dot(const double* a, const double* b, uint32_t width) {
    double sum = 0;
    for (uint32_t i = 0; i < width; i++) sum += a[i] * b[i];
    return sum;
}

static void cross(const double* a, const double* b, double* out) {
    for (int i = 0; i < 3; i++) out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

static double length_of(const double* a, uint32_t width) {
    double squared = dot(a, a, width), length = 0;
    if (isnormal(squared)) return sqrt(squared);
    for (uint32_t i = 0; i < width; i++) length = hypot(length, a[i]);
    return length;
}

// Gives the length, or 0 and a zero vector if there is no direction.
static double normalize(const double* a, uint32_t width, double* out) {
    double length = length_of(a, width);
    if (!isfinite(length)) length = 0;
    for (uint32_t i = 0; i < width; i++) out[i] = length > 0 ? a[i] / length : 0;
    return length;
}

// The unit normal of two unit vectors; any that is square to `a`, if they are in line.
static void normal_of(const double* a, const double* b, double* out) {
    cross(a, b, out);
    if (normalize(out, 3, out) > TINY) return;
    cross(a, fabs(a[0]) < 0.9 ? (const double[]){1, 0, 0} : (const double[]){0, 1, 0}, out);
    normalize(out, 3, out);
}

static double angle_of(double cosine) {
    return acos(fabs(cosine) > 1 ? copysign(1, cosine) : cosine); // NaN passes on
}

static void turn_about(const double* axis, double angle, double* out) {
    for (int i = 0; i < 3; i++) out[i] = axis[i] * sin(angle / 2);
    out[3] = cos(angle / 2);
}

static void rotate(const double* a, const double* q, double* out) {
    double once[3], twice[3];
    cross(q, a, once);
    cross(q, once, twice);
    for (int i = 0; i < 3; i++) out[i] = a[i] + 2 * (twice[i] + q[3] * once[i]);
}

static void multiply_quats(const double* a, const double* b, double* out) {
    cross(a, b, out);
    for (int i = 0; i < 3; i++) out[i] += a[3] * b[i] + b[3] * a[i];
    out[3] = a[3] * b[3] - dot(a, b, 3);
}

void kish_flow_slerp(const double* from, const double* to, double amount, double* out) {
    double cosine = dot(from, to, 4), angle = angle_of(fabs(cosine)), shares[2] = {1 - amount, amount};
    for (int i = 0; i < 2 && angle > TINY; i++) shares[i] = sin(shares[i] * angle) / sin(angle);
    for (int i = 0; i < 4; i++) out[i] = from[i] * shares[0] + to[i] * (cosine < 0 ? -shares[1] : shares[1]);
}

static uint32_t side_of(uint32_t type) {
    return type - KISH_FLOW_FLOAT2X2 + 2;
}

static void transform(const double* matrix, const double* vector, size_t side, double* out) {
    for (size_t row = 0; row < side; row++) {
        out[row] = 0;
        for (size_t k = 0; k < side; k++) out[row] += matrix[k * side + row] * vector[k];
    }
}

// Gauss-Jordan elimination with pivoting. Gives the determinant; `inverse` means nothing if that is 0.
static double eliminate(const double* matrix, uint32_t side, double* inverse) {
    double rows[4][8] = {0}, determinant = 1;
    for (uint32_t i = 0; i < side * side; i++) rows[i % side][i / side] = matrix[i];
    for (uint32_t i = 0; i < side; i++) rows[i][4 + i] = 1;
    for (uint32_t i = 0; i < side; i++) {
        uint32_t best = i;
        for (uint32_t k = i + 1; k < side; k++) best = fabs(rows[k][i]) > fabs(rows[best][i]) ? k : best;
        double pivot = rows[best][i];
        if (pivot == 0) return 0;
        determinant *= best == i ? pivot : -pivot;
        for (int column = 0; column < 8; column++) {
            double scaled = rows[best][column] / pivot;
            rows[best][column] = rows[i][column];
            rows[i][column] = scaled;
        }
        for (uint32_t k = 0; k < side; k++) {
            double factor = rows[k][i];
            for (int column = 0; column < 8 && k != i; column++) rows[k][column] -= factor * rows[i][column];
        }
    }
    for (uint32_t i = 0; i < side * side; i++) inverse[i] = rows[i % side][4 + i / side];
    return determinant;
}

// clang-format off
FLOW_OP(combine) { for (uint32_t i = 0; i < node->input_count; i++) OUT[i] = *IN(i); }
FLOW_OP(extract) { kish_flow_copy(OUT, IN(0), node->width); }
FLOW_OP(measure) { *OUT = length_of(IN(0), node->width); }
FLOW_OP(make_unit) { OUT[node->width] = normalize(IN(0), node->width, OUT) > 0; }
FLOW_OP(dot_product) { *OUT = dot(IN(0), IN(1), node->width); }
FLOW_OP(cross_product) { cross(IN(0), IN(1), OUT); }
FLOW_OP(rotate_3d) { rotate(IN(0), IN(1), OUT); }
FLOW_OP(transform_vector) { transform(IN(1), IN(0), node->width, OUT); }
FLOW_OP(find_determinant) { *OUT = eliminate(IN(0), side_of(node->type), (double[16]){0}); }
FLOW_OP(conjugate) { for (int i = 0; i < 4; i++) OUT[i] = i < 3 ? -IN(0)[i] : IN(0)[i]; }
FLOW_OP(quat_product) { multiply_quats(IN(0), IN(1), OUT); }
FLOW_OP(quat_angle) { *OUT = 2 * angle_of(dot(IN(0), IN(1), 4)); }
FLOW_OP(quat_from_axis) { turn_about(IN(0), *IN(1), OUT); }
FLOW_OP(quat_slerp) { kish_flow_slerp(IN(0), IN(1), *IN(2), OUT); }
// clang-format on

FLOW_OP(rotate_2d) {
    double sine = sin(*IN(1)), cosine = cos(*IN(1));
    transform((const double[]){cosine, sine, -sine, cosine}, IN(0), 2, OUT);
}

FLOW_OP(slerp_vectors) {
    double a[3] = {0}, b[3] = {0}, axis[3], turn[4], turned[3], amount = *IN(2);
    uint32_t width = KISH_MIN(node->width, 3U);
    double from = normalize(IN(0), width, a), to = normalize(IN(1), width, b);
    for (uint32_t i = 0; i < node->width; i++) OUT[i] = (1 - amount) * IN(0)[i] + amount * IN(1)[i];
    if (from < TINY || to < TINY) return;
    normal_of(a, b, axis);
    if (width == 2) kish_flow_copy(axis, (const double[]){0, 0, a[0] * b[1] < a[1] * b[0] ? -1 : 1}, 3);
    turn_about(axis, amount * angle_of(dot(a, b, 3)), turn);
    rotate(a, turn, turned);
    for (uint32_t i = 0; i < width; i++) OUT[i] = turned[i] * ((1 - amount) * from + amount * to);
}

FLOW_OP(transpose) {
    uint32_t side = side_of(node->type);
    for (uint32_t i = 0; i < node->width; i++) OUT[i] = IN(0)[i % side * side + i / side];
}

FLOW_OP(invert_matrix) {
    double determinant = eliminate(IN(0), side_of(node->type), OUT);
    bool valid = determinant != 0 && isfinite(determinant);
    if (!valid) memset(OUT, 0, node->width * sizeof(double));
    OUT[node->width] = valid;
}

FLOW_OP(matrix_product) {
    size_t side = side_of(node->type);
    for (size_t i = 0; i < side; i++) transform(IN(0), IN(1) + i * side, side, OUT + i * side);
}

FLOW_OP(compose) {
    memset(OUT, 0, 16 * sizeof(double));
    for (size_t i = 0; i < 3; i++) {
        double axis[3] = {0};
        axis[i] = IN(2)[i];
        rotate(axis, IN(1), OUT + 4 * i);
        OUT[12 + i] = IN(0)[i];
    }
    OUT[15] = 1;
}

// Of three unit columns. Each row of `products` is the quaternion times one of its parts, and the largest loses least.
static void quat_of_axes(const double* m, double* out) {
    const double products[4][4] = {{1 + m[0] - m[4] - m[8], m[1] + m[3], m[2] + m[6], m[5] - m[7]},
                                   {m[1] + m[3], 1 - m[0] + m[4] - m[8], m[5] + m[7], m[6] - m[2]},
                                   {m[2] + m[6], m[5] + m[7], 1 - m[0] - m[4] + m[8], m[1] - m[3]},
                                   {m[5] - m[7], m[6] - m[2], m[1] - m[3], 1 + m[0] + m[4] + m[8]}};
    int best = 3;
    for (int i = 0; i < 3 && products[3][3] <= 1; i++) best = products[i][i] > products[best][best] ? i : best;
    normalize(products[best], 4, out);
}

// The last row is not read. Drafts of the extension also gave whether there is a rotation.
FLOW_OP(decompose) {
    double axes[9], across[3], *rotation = OUT + 3, *scale = OUT + 7;
    bool turns = true;
    kish_flow_copy(OUT, IN(0) + 12, 3);
    for (size_t i = 0; i < 3; i++) {
        scale[i] = length_of(IN(0) + 4 * i, 3);
        turns &= normalize(IN(0) + 4 * i, 3, axes + 3 * i) > 0;
    }
    OUT[10] = turns;
    kish_flow_copy(rotation, (const double[]){0, 0, 0, 1}, 4);
    if (!turns) return;
    cross(axes, axes + 3, across);
    if (dot(across, axes + 6, 3) < 0) {
        scale[0] = -scale[0];
        for (int i = 0; i < 3; i++) axes[i] = -axes[i];
    }
    quat_of_axes(axes, rotation);
}

FLOW_OP(quat_to_axis) {
    const double* a = IN(0);
    bool turns = !(fabs(a[3]) > 1 - TINY * TINY);
    for (int i = 0; i < 3; i++) OUT[i] = turns ? a[i] / sqrt(1 - a[3] * a[3]) : i == 0;
    OUT[3] = turns ? 2 * acos(a[3]) : 0;
}

FLOW_OP(quat_from_directions) {
    double axis[3];
    normal_of(IN(0), IN(1), axis);
    turn_about(axis, angle_of(dot(IN(0), IN(1), 3)), OUT);
}

FLOW_OP(quat_from_up_forward) {
    double basis[9], *side = basis, *forward = basis + 6;
    normalize(IN(1), 3, forward);
    normal_of(forward, IN(0), side);
    for (int i = 0; i < 3; i++) side[i] = -side[i];
    cross(forward, side, basis + 3);
    quat_of_axes(basis, OUT);
}

// The subject has two bits for each axis, the outermost turn lowest.
FLOW_OP(quat_from_angles) {
    double turns[3][4], pair[4];
    for (uint32_t i = 0; i < 3; i++) {
        uint32_t axis = node->subject >> 2 * i & 3;
        turn_about((const double[]){axis == 0, axis == 1, axis == 2}, *IN(axis), turns[i]);
    }
    multiply_quats(turns[0], turns[1], pair);
    multiply_quats(pair, turns[2], OUT);
}

// Björn Ottosson's matrices for Oklab, by columns.
static const double RGB_TO_CONES[] = {0.4122214708, 0.2119034982, 0.0883024619, 0.5363325363, 0.6806995451,
                                      0.2817188376, 0.0514459929, 0.1073969566, 0.6299787005};
static const double CONES_TO_LAB[] = {0.2104542553, 1.9779984951,  0.0259040371, 0.7936177850, -2.4285922050,
                                      0.7827717662, -0.0040720468, 0.4505937099, -0.8086757660};

FLOW_OP(rgb_to_oklch) {
    double cones[3], lab[3];
    transform(RGB_TO_CONES, (const double[]){*IN(0), *IN(1), *IN(2)}, 3, cones);
    for (int i = 0; i < 3; i++) cones[i] = cbrt(cones[i]);
    transform(CONES_TO_LAB, cones, 3, lab);
    kish_flow_copy(OUT, (const double[]){lab[0], hypot(lab[1], lab[2]), atan2(lab[2], lab[1])}, 3);
}

FLOW_OP(rgb_from_oklch) {
    double inverse[9] = {0}, cones[3];
    eliminate(CONES_TO_LAB, 3, inverse);
    transform(inverse, (const double[]){*IN(0), *IN(1) * cos(*IN(2)), *IN(1) * sin(*IN(2))}, 3, cones);
    for (int i = 0; i < 3; i++) cones[i] *= cones[i] * cones[i];
    eliminate(RGB_TO_CONES, 3, inverse);
    transform(inverse, cones, 3, OUT);
}

#define LETTERS_4 "a:f b:f c:f d:f"
#define LETTERS_9 LETTERS_4 " e:f f:f g:f h:f i:f"
#define NUMBERS_4 "0:f 1:f 2:f 3:f"
#define NUMBERS_9 NUMBERS_4 " 4:f 5:f 6:f 7:f 8:f"

const FlowOp kish_flow_vector_ops[] = {
    {"math/combine2", "a:f b:f", "value:2", combine},
    {"math/combine3", "a:f b:f c:f", "value:3", combine},
    {"math/combine4", LETTERS_4, "value:4", combine},
    {"math/combine2x2", LETTERS_4, "value:p", combine},
    {"math/combine3x3", LETTERS_9, "value:q", combine},
    {"math/combine4x4", LETTERS_9 " j:f k:f l:f m:f n:f o:f p:f", "value:m", combine},
    {"math/extract2", "a:2", "0:f 1:f", extract},
    {"math/extract3", "a:3", "0:f 1:f 2:f", extract},
    {"math/extract4", "a:4", NUMBERS_4, extract},
    {"math/extract2x2", "a:p", NUMBERS_4, extract},
    {"math/extract3x3", "a:q", NUMBERS_9, extract},
    {"math/extract4x4", "a:m", NUMBERS_9 " 9:f 10:f 11:f 12:f 13:f 14:f 15:f", extract},

    {"math/length", "a:V", "value:f", measure},
    {"math/normalize", "a:V", "value:T isValid:b", make_unit},
    {"math/dot", "a:V b:V", "value:f", dot_product},
    {"math/cross", "a:3 b:3", "value:3", cross_product},
    {"math/rotate2D", "a:2 angle|b:f", "value:2", rotate_2d},
    {"math/rotate3D", "a:3 rotation|b:4", "value:3", rotate_3d},
    {"math/transform", "a:V b:W", "value:T", transform_vector},
    {"math/slerp", "a:V b:V c:f", "value:T", slerp_vectors},

    {"math/transpose", "a:M", "value:T", transpose},
    {"math/determinant", "a:M", "value:f", find_determinant},
    {"math/inverse", "a:M", "value:T isValid:b", invert_matrix},
    {"math/matMul", "a:M b:M", "value:T", matrix_product},
    {"math/matCompose", "translation:3 rotation:4 scale:3", "value:m", compose},
    {"math/matDecompose", "a:m", "translation:3 rotation:4 scale:3 isValid:b", decompose},

    {"math/quatConjugate", "a:4", "value:4", conjugate},
    {"math/quatMul", "a:4 b:4", "value:4", quat_product},
    {"math/quatAngleBetween", "a:4 b:4", "value:f", quat_angle},
    {"math/quatFromAxisAngle", "axis:3 angle:f", "value:4", quat_from_axis},
    {"math/quatToAxisAngle", "a:4", "axis:3 angle:f", quat_to_axis},
    {"math/quatFromDirections", "a:3 b:3", "value:4", quat_from_directions},
    {"math/quatFromUpForward", "up:3 forward:3", "value:4", quat_from_up_forward},
    {"math/quatFromAngles", "x:f y:f z:f", "value:4", quat_from_angles, .shape = SHAPE_ANGLE_ORDER},
    {"math/quatSlerp", "a:4 b:4 c:f", "value:4", quat_slerp},

    {"math/rgbToOkLCh", "r:f g:f b:f", "l:f c:f h:f", rgb_to_oklch},
    {"math/rgbFromOkLCh", "l:f c:f h:f", "r:f g:f b:f", rgb_from_oklch},
    {0},
};
