// The operations that compute, each against a value worked out by hand.
#include "flow.h"

#include <math.h>

#define A(value) "'a':" value
#define AB(first, second) "'a':" first ",'b':" second
#define ABC(first, second, third) AB(first, second) ",'c':" third
#define QUARTER_Z VALUE(5, 0, 0, 0.70710678, 0.70710678)
#define HALF 0.70710678

static const struct {
    const char *op, *values, *output;
    kish_flow_type type;
    double expected[16];
} CASES[] = {
    {"math/add", AB(INT(2147483647), INT(1)), "value", 1, {-2147483648.0}},
    {"math/mul", AB(INT(2147483647), INT(2147483647)), "value", 1, {1}},
    {"math/mul", AB(VALUE(3, 2, 3), VALUE(3, 4, 5)), "value", 3, {8, 15}},
    {"math/div", AB(INT(-7), INT(2)), "value", 1, {-3}},
    {"math/div", AB(INT(7), INT(0)), "value", 1, {0}},
    {"math/rem", AB(FLOAT(-7.5), FLOAT(2)), "value", 2, {-1.5}},
    {"math/round", A(FLOAT(-2.5)), "value", 2, {-3}},
    {"math/fract", A(FLOAT(-0.25)), "value", 2, {0.75}},
    {"math/min", AB(FLOAT(1), "{'type':2}"), "value", 2, {NAN}},
    {"math/clamp", ABC(INT(9), INT(5), INT(1)), "value", 1, {5}},
    {"math/smoothStep", ABC(FLOAT(0), FLOAT(4), FLOAT(1)), "value", 2, {0.15625}},
    {"math/eq", AB(VALUE(4, 1, 2, 3), VALUE(4, 1, 2, 4)), "value", 0, {0}},
    {"math/le", AB(INT(2), INT(2)), "value", 0, {1}},
    {"math/not", A(INT(5)), "value", 1, {-6}},
    {"math/xor", AB(BOOL(true), BOOL(false)), "value", 0, {1}},
    {"math/asr", AB(INT(-8), INT(33)), "value", 1, {-4}},
    {"math/ctz", A(INT(0)), "value", 1, {32}},
    {"math/select", AB(INT(1), INT(2)) ",'condition':" BOOL(false), "value", 1, {2}},
    {"math/Pi", "", "value", 2, {M_PI}},
    {"type/floatToInt", A(FLOAT(4294967298.9)), "value", 1, {2}},
    {"math/length", A(VALUE(3, 3, 4)), "value", 2, {5}},
    {"math/normalize", A(VALUE(4, 0, 0, 0)), "isValid", 0, {0}},
    {"math/cross", AB(VALUE(4, 1, 0, 0), VALUE(4, 0, 1, 0)), "value", 4, {0, 0, 1}},
    {"math/extract3", A(VALUE(4, 7, 8, 9)), "2", 2, {9}},
    {"math/rotate2D", A(VALUE(3, 1, 0)) ",'angle':" FLOAT(1.57079633), "value", 3, {0, 1}},
    {"math/rotate3D", A(VALUE(4, 1, 0, 0)) ",'rotation':" QUARTER_Z, "value", 4, {0, 1, 0}},
    {"math/slerp", ABC(VALUE(3, 1, 0), VALUE(3, 0, -3), FLOAT(0.5)), "value", 3, {2 * HALF, -2 * HALF}},
    {"math/transform", AB(VALUE(3, 1, 1), VALUE(6, 1, 2, 3, 4)), "value", 3, {4, 6}},
    {"math/matMul", AB(VALUE(6, 1, 2, 3, 4), VALUE(6, 0, 1, 1, 0)), "value", 6, {3, 4, 1, 2}},
    {"math/determinant", A(VALUE(7, 0, 1, 0, 2, 0, 0, 0, 0, 3)), "value", 2, {-6}},
    {"math/inverse", A(VALUE(6, 1, 2, 3, 4)), "value", 6, {-2, 1, 1.5, -0.5}},
    {"math/inverse", A(VALUE(6, 1, 2, 2, 4)), "isValid", 0, {0}},
    {"math/matCompose",
     "'translation':" VALUE(4, 1, 2, 3) ",'rotation':" QUARTER_Z ",'scale':" VALUE(4, 2, 3, 4),
     "value",
     8,
     {0, 2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 1, 2, 3, 1}},
    {"math/matDecompose",
     A(VALUE(8, 0, 2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 1, 2, 3, 1)),
     "rotation",
     5,
     {0, 0, HALF, HALF}},
    {"math/matDecompose", A(VALUE(8, 0, 2, 0, 9, 0, 0, 0, 9, 0, 0, 4, 9, 1, 2, 3, 9)), "scale", 4, {2, 0, 4}},
    {"math/matDecompose", A(VALUE(8, 0, 2, 0, 9, 0, 0, 0, 9, 0, 0, 4, 9, 1, 2, 3, 9)), "translation", 4, {1, 2, 3}},
    {"math/matDecompose", A(VALUE(8, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, -4, 0, 0, 0, 0, 1)), "rotation", 5, {0, 1, 0, 0}},
    {"math/quatAngleBetween", AB("{'type':5}", QUARTER_Z), "value", 2, {NAN}},
    {"math/quatMul", AB(VALUE(5, 1, 0, 0, 0), VALUE(5, 0, 1, 0, 0)), "value", 5, {0, 0, 1, 0}},
    {"math/quatToAxisAngle", A(QUARTER_Z), "angle", 2, {M_PI / 2}},
    {"math/quatFromDirections", AB(VALUE(4, 1, 0, 0), VALUE(4, 0, 1, 0)), "value", 5, {0, 0, HALF, HALF}},
    {"math/quatFromUpForward",
     "'up':" VALUE(4, 0, 1, 0) ",'forward':" VALUE(4, 1, 0, 0),
     "value",
     5,
     {0, HALF, 0, HALF}},
    {"math/quatFromAngles",
     "'x':" FLOAT(1.57079633) ",'y':" FLOAT(1.57079633) ",'z':" FLOAT(0),
     "value",
     5,
     {0.5, 0.5, -0.5, 0.5}},
    {"math/quatSlerp", ABC(VALUE(5, 0, 0, 0, 1), VALUE(5, 0, 0, 1, 0), FLOAT(0.5)), "value", 5, {0, 0, HALF, HALF}},
    {"math/rgbToOkLCh", "'r':" FLOAT(1) ",'g':" FLOAT(0) ",'b':" FLOAT(0), "c", 2, {0.257683}},
    {"math/rgbFromOkLCh", "'l':" FLOAT(1) ",'c':" FLOAT(0) ",'h':" FLOAT(0), "g", 2, {1}},
};

static void each_operation_gives_its_value(void** state) {
    Rig* rig = *state;
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char graph[64], nodes[1024];
        snprintf(graph, sizeof graph, "'variables':[{'type':%d}],", CASES[i].type);
        snprintf(nodes, sizeof nodes, START(2) NODE("%s", "", "%s", "") STORE(0, FROM(1, "%s"), ""), CASES[i].op,
                 CASES[i].values, CASES[i].output);
        kish_flow_value value = kish_get_behavior_variable(rig->engine, run_graph(rig, "", graph, nodes), 0);
        for (int k = 0; k < 16; k++) {
            double got = value.numbers[k], wanted = CASES[i].expected[k];
            if (isnan(wanted) ? isnan(got) : fabs(got - wanted) < 1e-5) continue;
            fail_msg("%s gave %g, not %g, at %d", CASES[i].op, got, wanted, k);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(each_operation_gives_its_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
