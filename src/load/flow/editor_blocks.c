// The editor's blocks, as operations.
#include "load/flow/editor.h"

#include <string.h>
#include <strings.h>

#define LETTERS "a|input_0 b|input_1 c|input_2 d|input_3"
#define XYZW "a|input 0|x 1|y 2|z 3|w 0|output_0 1|output_1 2|output_2 3|output_3"
#define TRS "translation|position rotation|rotationQuaternion scale|scaling"

// clang-format off
static const EditorBlock BLOCKS[] = {
    {"SceneReadyEvent", "event/onStart", "out|done"},
    {"SceneTickEvent", "event/onTick", "out|done timeSinceLastTick|deltaTime"},
    {"MeshPickEvent", "event/onSelect", "out|done selectionPoint|pickedPoint selectionRayOrigin|pickOrigin"},
    {"SendCustomEvent", "event/send"}, {"ReceiveCustomEvent", "event/receive", "out|done"},
    {"Branch", "flow/branch", "true|onTrue false|onFalse"}, {"Sequence", "flow/sequence"},
    {"Switch", "flow/switch", "selection|case"}, {"MultiGate", "flow/multiGate"}, {"WaitAll", "flow/waitAll"},
    {"ForLoop", "flow/for", "loopBody|executionFlow"}, {"WhileLoop", "flow/while", "loopBody|executionFlow"},
    {"DoN", "flow/doN", "n|maxExecutions currentCount|executionCount"}, {"Throttle", "flow/throttle", "err|error"},
    {"SetDelay", "flow/setDelay", "err|error"}, {"CancelDelay", "flow/cancelDelay", "delay|delayIndex"},
    {"GetVariable", "variable/get"}, {"SetVariable", "variable/set"}, {"Constant", "variable/get", "value|output"},
    {"GetProperty", "pointer/get"}, {"SetProperty", "pointer/set", "err|error"}, {"ConsoleLog", "debug/log"},

    {"E", "math/E"}, {"PI", "math/Pi"}, {"Tau", "math/Tau"}, {"Inf", "math/Inf"}, {"NaN", "math/NaN"},
    {"Add", "math/add"}, {"Subtract", "math/sub"}, {"Multiply", "math/mul"}, {"Divide", "math/div"},
    {"Modulo", "math/rem"}, {"Min", "math/min"}, {"Max", "math/max"}, {"Power", "math/pow"}, {"Negation", "math/neg"},
    {"Abs", "math/abs"}, {"Sign", "math/sign"}, {"Floor", "math/floor"}, {"Ceil", "math/ceil"}, {"Round", "math/round"},
    {"Trunc", "math/trunc"}, {"Fract", "math/fract"}, {"Fraction", "math/fract"}, {"Saturate", "math/saturate"},
    {"Clamp", "math/clamp"}, {"Exp", "math/exp"}, {"Exponential", "math/exp"}, {"Log", "math/log"},
    {"Log2", "math/log2"}, {"Log10", "math/log10"}, {"SquareRoot", "math/sqrt"}, {"CubeRoot", "math/cbrt"},
    {"DegToRad", "math/rad"}, {"RadToDeg", "math/deg"}, {"Sin", "math/sin"}, {"Cos", "math/cos"}, {"Tan", "math/tan"},
    {"Asin", "math/asin"}, {"Acos", "math/acos"}, {"Atan", "math/atan"}, {"Atan2", "math/atan2"},
    {"Sinh", "math/sinh"}, {"Cosh", "math/cosh"}, {"Tanh", "math/tanh"}, {"Asinh", "math/asinh"},
    {"Acosh", "math/acosh"}, {"Atanh", "math/atanh"}, {"MathInterpolation", "math/mix"}, {"Random", "math/random"},
    {"MathSmoothStep", "math/smoothStep"}, {"SmoothStep", "math/smoothStep"}, {"Equality", "math/eq"},
    {"LessThan", "math/lt"}, {"LessThanOrEqual", "math/le"}, {"GreaterThan", "math/gt"},
    {"GreaterThanOrEqual", "math/ge"}, {"IsNaN", "math/isNaN"}, {"IsInf", "math/isInf"}, {"IsInfinity", "math/isInf"},
    {"Conditional", "math/select", "a|onTrue b|onFalse value|output"},
    {"ConditionalData", "math/select", "a|onTrue b|onFalse value|output"},
    {"DataSwitch", "math/switch", "selection|case"},
    {"BitwiseAnd", "math/and"}, {"BitwiseOr", "math/or"}, {"BitwiseXor", "math/xor"}, {"BitwiseNot", "math/not"},
    {"BitwiseLeftShift", "math/lsl"}, {"BitwiseRightShift", "math/asr"}, {"LeadingZeros", "math/clz"},
    {"TrailingZeros", "math/ctz"}, {"OneBitsCounter", "math/popcnt"},
    {"BooleanToFloat", "type/boolToFloat"}, {"BooleanToInt", "type/boolToInt"}, {"FloatToBoolean", "type/floatToBool"},
    {"IntToBoolean", "type/intToBool"}, {"IntToFloat", "type/intToFloat"}, {"FloatToInt", "type/floatToInt"},

    {"Length", "math/length"}, {"Normalize", "math/normalize"}, {"Dot", "math/dot"}, {"Cross", "math/cross"},
    {"Rotate2D", "math/rotate2D", "angle|b"}, {"Rotate3D", "math/rotate3D", "rotation|b"},
    {"Transform", "math/transform"}, {"TransformVector", "math/transform"}, {"VectorSlerp", "math/slerp"},
    {"CombineVector2", "math/combine2", LETTERS}, {"CombineVector3", "math/combine3", LETTERS},
    {"CombineVector4", "math/combine4", LETTERS}, {"ExtractVector2", "math/extract2", XYZW},
    {"ExtractVector3", "math/extract3", XYZW}, {"ExtractVector4", "math/extract4", XYZW},
    {"Transpose", "math/transpose"}, {"Determinant", "math/determinant"}, {"InvertMatrix", "math/inverse"},
    {"MatrixMultiplication", "math/matMul"}, {"MatrixCompose", "math/matCompose", TRS},
    {"MatrixDecompose", "math/matDecompose", "a|input " TRS}, {"Conjugate", "math/quatConjugate"},
    {"AngleBetween", "math/quatAngleBetween"}, {"QuaternionMultiplication", "math/quatMul"},
    {"QuaternionFromAxisAngle", "math/quatFromAxisAngle", "axis|a angle|b"},
    {"AxisAngleFromQuaternion", "math/quatToAxisAngle"}, {"QuaternionFromDirections", "math/quatFromDirections"},
    {"QuaternionFromUpForward", "math/quatFromUpForward", "up|a forward|b"},
    {"QuaternionFromAngles", "math/quatFromAngles", "x|a y|b z|c"}, {"MathSlerp", "math/quatSlerp"},
    {"RGBToOkLCh", "math/rgbToOkLCh"}, {"RGBFromOkLCh", "math/rgbFromOkLCh"},
};
// clang-format on

const EditorBlock* kish_find_editor_block(const char* class_name) {
    if (strncmp(class_name, "FlowGraph", strlen("FlowGraph")) == 0) class_name += strlen("FlowGraph");
    for (size_t i = 0; i < KISH_COUNT(BLOCKS); i++) {
        size_t length = strlen(BLOCKS[i].name);
        if (strncasecmp(class_name, BLOCKS[i].name, length) != 0) continue;
        if (!class_name[length] || strcmp(class_name + length, "Block") == 0) return &BLOCKS[i];
    }
    return NULL;
}
