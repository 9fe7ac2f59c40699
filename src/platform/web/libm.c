// The browser's Math stands in for libm, whose sinf and cosf alone would weigh 4 KB. The linker keeps those in use.
#include <math.h>

#define FROM_MATH(name, parameters, arguments)                                                                         \
    __attribute__((import_module("Math"), import_name(#name))) double kish_math_##name parameters(double);             \
    double name parameters(double) {                                                                                   \
        return kish_math_##name arguments;                                                                             \
    }                                                                                                                  \
    float name##f parameters(float) {                                                                                  \
        return (float)kish_math_##name arguments;                                                                      \
    }
#define ONE(Type) (Type x)
#define TWO(Type) (Type x, Type y)
#define UNARY(name) FROM_MATH(name, ONE, (x))
#define BINARY(name) FROM_MATH(name, TWO, (x, y))

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
UNARY(sin)
UNARY(cos)
UNARY(tan)
UNARY(asin)
UNARY(acos)
UNARY(atan)
UNARY(tanh)
UNARY(exp)
UNARY(log)
UNARY(log2)
UNARY(log10)
UNARY(cbrt)
BINARY(atan2)
BINARY(pow)
BINARY(hypot)

float exp2f(float x) {
    return (float)kish_math_pow(2, x);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
