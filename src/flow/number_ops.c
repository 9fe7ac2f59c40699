// Operations on numbers, most of which work on each component of a vector or matrix.
#include "flow/behavior.h"

#include <math.h>

static void wrap_if_int(const FlowNode* node, double* out) {
    if (node->type == KISH_FLOW_INT) *out = kish_flow_to_int(*out);
}

FLOW_OP(unary) {
    const double* a = IN(0);
    double* out = OUT;
    for (uint32_t i = 0; i < node->width; i++) out[i] = node->op->unary(a[i]);
    wrap_if_int(node, out);
}

FLOW_OP(binary) {
    const double *a = IN(0), *b = IN(1);
    double* out = OUT;
    for (uint32_t i = 0; i < node->width; i++) out[i] = node->op->binary(a[i], b[i]);
    wrap_if_int(node, out);
}

FLOW_OP(ternary) {
    const double *a = IN(0), *b = IN(1), *c = IN(2);
    double* out = OUT;
    for (uint32_t i = 0; i < node->width; i++) out[i] = node->op->ternary(a[i], b[i], c[i]);
    wrap_if_int(node, out);
}

static uint32_t bits(double a) {
    return (uint32_t)(int64_t)kish_flow_to_int(a);
}

// A double cannot hold every product of two ints.
FLOW_OP(multiply) {
    if (node->type == KISH_FLOW_INT) {
        *OUT = (int32_t)(bits(*IN(0)) * bits(*IN(1)));
    } else {
        binary(behavior, node);
    }
}

FLOW_OP(constant) {
    *OUT = node->op->constant;
}

FLOW_OP(draw_random) {
    *OUT = kish_flow_random(behavior);
}

FLOW_OP(equal) {
    bool same = true;
    for (uint32_t i = 0; i < node->width; i++) same &= IN(0)[i] == IN(1)[i];
    *OUT = same;
}

FLOW_OP(invert) {
    *OUT = node->type == KISH_FLOW_BOOL ? *IN(0) == 0 : (int32_t)~bits(*IN(0));
}

FLOW_OP(choose) {
    kish_flow_copy(OUT, IN(*IN(0) != 0 ? 1 : 2), node->width);
}

FLOW_OP(choose_case) {
    uint32_t chosen = 1;
    for (uint32_t i = 2; i < node->input_count; i++) {
        if (kish_flow_inputs(behavior, node)[i].detail == *IN(0)) chosen = i;
    }
    kish_flow_copy(OUT, IN(chosen), node->width);
}

// clang-format off
static double same(double a) { return a; }
static double negate(double a) { return -a; }
static double sign(double a) { return a == 0 || isnan(a) ? a : copysign(1, a); }
static double fraction(double a) { return a - floor(a); }
static double add(double a, double b) { return a + b; }
static double subtract(double a, double b) { return a - b; }
static double times(double a, double b) { return a * b; }
static double divide(double a, double b) { return a / b; }
// Unlike fmin and fmax, these pass NaN on, and put -0 below 0.
static double least(double a, double b) { return a < b || isnan(a) || (a == b && signbit(a)) ? a : b; }
static double most(double a, double b) { return -least(-a, -b); }
static double clamp(double a, double b, double c) { return least(most(a, least(b, c)), most(b, c)); }
static double saturate(double a) { return least(most(a, 0), 1); }
static double mix(double a, double b, double c) { return (1 - c) * a + c * b; }
static double power(double a, double b) { return fabs(a) == 1 && !isfinite(b) ? (double)NAN : pow(a, b); }
static double to_radians(double a) { return a * M_PI / 180; }
static double to_degrees(double a) { return a * 180 / M_PI; }
static double less(double a, double b) { return a < b; }
static double at_most(double a, double b) { return a <= b; }
static double greater(double a, double b) { return a > b; }
static double at_least(double a, double b) { return a >= b; }
static double is_nan(double a) { return isnan(a) != 0; }
static double is_infinite(double a) { return isinf(a) != 0; }
static double truth(double a) { return a < 0 || a > 0; }
static double both(double a, double b) { return (int32_t)(bits(a) & bits(b)); }
static double either(double a, double b) { return (int32_t)(bits(a) | bits(b)); }
static double differing(double a, double b) { return (int32_t)(bits(a) ^ bits(b)); }
static double shift_left(double a, double b) { return (int32_t)(bits(a) << bits(b) % 32); }
static double shift_right(double a, double b) { return (int32_t)bits(a) >> bits(b) % 32; }
static double leading_zeros(double a) { return bits(a) ? __builtin_clz(bits(a)) : 32; }
static double trailing_zeros(double a) { return bits(a) ? __builtin_ctz(bits(a)) : 32; }
static double count_ones(double a) { return __builtin_popcount(bits(a)); }
// clang-format on

static double smooth_step(double a, double b, double c) {
    double t = saturate((c - least(a, b)) / fabs(b - a));
    return t * t * (3 - 2 * t);
}

#define CONSTANT(name, value) {"math/" name, "", "value:f", constant, .constant = (value)}
#define UNARY(name, family, function) {"math/" name, "a:" family, "value:T", unary, .unary = (function)}
#define BINARY(name, family, function) {"math/" name, "a:" family " b:" family, "value:T", binary, .binary = (function)}
#define TERNARY(name, family, function)                                                                                \
    {"math/" name, "a:" family " b:" family " c:" family, "value:T", ternary, .ternary = (function)}
#define COMPARISON(name, function) {"math/" name, "a:S b:S", "value:b", binary, .binary = (function)}
#define CONVERSION(name, from, to, function) {name, "a:" from, "value:" to, unary, .unary = (function)}

const FlowOp kish_flow_number_ops[] = {
    CONSTANT("E", M_E),
    CONSTANT("Pi", M_PI),
    CONSTANT("Tau", 2 * M_PI),
    CONSTANT("Inf", (double)INFINITY),
    CONSTANT("NaN", (double)NAN),
    {"math/random", "", "value:f", draw_random},

    UNARY("abs", "N", fabs),
    UNARY("sign", "N", sign),
    UNARY("neg", "N", negate),
    UNARY("trunc", "F", trunc),
    UNARY("floor", "F", floor),
    UNARY("ceil", "F", ceil),
    UNARY("round", "F", round),
    UNARY("fract", "F", fraction),
    UNARY("saturate", "F", saturate),
    BINARY("add", "N", add),
    BINARY("sub", "N", subtract),
    {"math/mul", "a:N b:N", "value:T", multiply, .binary = times},
    BINARY("div", "N", divide),
    BINARY("rem", "N", fmod),
    BINARY("min", "N", least),
    BINARY("max", "N", most),
    TERNARY("clamp", "N", clamp),
    TERNARY("mix", "F", mix),
    TERNARY("smoothStep", "F", smooth_step),

    {"math/eq", "a:A b:A", "value:b", equal},
    {"ref/eq", "a:r b:r", "value:b", equal},
    COMPARISON("lt", less),
    COMPARISON("le", at_most),
    COMPARISON("gt", greater),
    COMPARISON("ge", at_least),
    CONVERSION("math/isNaN", "f", "b", is_nan),
    CONVERSION("math/isInf", "f", "b", is_infinite),
    {"math/select", "condition:b a:A b:A", "value:T", choose},
    {"math/switch", "selection:i default:A", "value:T", choose_case, .shape = SHAPE_VALUE_CASES},

    UNARY("rad", "F", to_radians),
    UNARY("deg", "F", to_degrees),
    UNARY("sin", "F", sin),
    UNARY("cos", "F", cos),
    UNARY("tan", "F", tan),
    UNARY("asin", "F", asin),
    UNARY("acos", "F", acos),
    UNARY("atan", "F", atan),
    BINARY("atan2", "F", atan2),
    UNARY("sinh", "F", sinh),
    UNARY("cosh", "F", cosh),
    UNARY("tanh", "F", tanh),
    UNARY("asinh", "F", asinh),
    UNARY("acosh", "F", acosh),
    UNARY("atanh", "F", atanh),
    UNARY("exp", "F", exp),
    UNARY("log", "F", log),
    UNARY("log2", "F", log2),
    UNARY("log10", "F", log10),
    UNARY("sqrt", "F", sqrt),
    UNARY("cbrt", "F", cbrt),
    BINARY("pow", "F", power),

    {"math/not", "a:L", "value:T", invert},
    BINARY("and", "L", both),
    BINARY("or", "L", either),
    BINARY("xor", "L", differing),
    BINARY("lsl", "i", shift_left),
    BINARY("asr", "i", shift_right),
    UNARY("clz", "i", leading_zeros),
    UNARY("ctz", "i", trailing_zeros),
    UNARY("popcnt", "i", count_ones),

    CONVERSION("type/boolToInt", "b", "i", same),
    CONVERSION("type/boolToFloat", "b", "f", same),
    CONVERSION("type/intToBool", "i", "b", truth),
    CONVERSION("type/intToFloat", "i", "f", same),
    CONVERSION("type/floatToBool", "f", "b", truth),
    CONVERSION("type/floatToInt", "f", "i", kish_flow_to_int),
    {0},
};
