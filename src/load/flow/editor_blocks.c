// The editor's blocks, as operations.
#include "load/flow/editor.h"

#include <string.h>
#include <strings.h>

#define LETTERS                                                                                                        \
    "a|input_0 b|input_1 c|input_2 d|input_3 e|input_4 f|input_5 g|input_6 h|input_7 i|input_8 j|input_9 "             \
    "k|input_10 l|input_11 m|input_12 n|input_13 o|input_14 p|input_15"
#define XYZW                                                                                                           \
    "a|input 0|x 1|y 2|z 3|w 0|output_0 1|output_1 2|output_2 3|output_3 4|output_4 5|output_5 6|output_6 "            \
    "7|output_7 8|output_8 9|output_9 10|output_10 11|output_11 12|output_12 13|output_13 14|output_14 15|output_15"
#define GROUP "err|error animation|animationGroup"
#define TRS "translation|position rotation|rotationQuaternion scale|scaling"

// clang-format off
static const EditorBlock BLOCKS[] = {
    {"SceneReadyEvent", "event/onStart", "out|done"},
    {"SceneTickEvent", "event/onTick", "out|done timeSinceLastTick|deltaTime"},
    {"MeshPickEvent", "event/onSelect", "out|done selectionPoint|pickedPoint selectionRayOrigin|pickOrigin"},
    {"SceneStart", "event/onStart", "out|done"}, {"SceneTick", "event/onTick", "out|done timeSinceLastTick|deltaTime"},
    {"StopEventPropagation", "event/stopPropagation"},
    {"SendCustomEvent", "event/send"}, {"ReceiveCustomEvent", "event/receive", "out|done"},
    {"Branch", "flow/branch", "true|onTrue false|onFalse"}, {"Sequence", "flow/sequence"},
    {"Switch", "flow/switch", "selection|case"}, {"MultiGate", "flow/multiGate"}, {"WaitAll", "flow/waitAll"},
    {"ForLoop", "flow/for", "loopBody|executionFlow"}, {"WhileLoop", "flow/while", "loopBody|executionFlow"},
    {"DoN", "flow/doN", "n|maxExecutions currentCount|executionCount"}, {"Throttle", "flow/throttle", "err|error"},
    {"SetDelay", "flow/setDelay", "err|error"}, {"CancelDelay", "flow/cancelDelay", "delay|delayIndex"},
    {"GetVariable", "variable/get"}, {"SetVariable", "variable/set"}, {"Constant", "variable/get", "value|output"},
    {"GetProperty", "pointer/get"}, {"SetProperty", "pointer/set", "err|error"}, {"ConsoleLog", "debug/log"},

    {"PlayAnimation", NULL, GROUP " animationIndex|currentAnimationGroup done|animationEndEvent unsupported|animationLoopEvent "
                            "unsupported|animationGroupLoopEvent", &kish_flow_play_block},
    {"StopAnimation", NULL, GROUP, &kish_flow_stop_block},
    {"PauseAnimation", "animation/stop", "animation|animationToPause"}, {"GetAsset", "type/floatToInt", "a|index"},
    {"Interpolation", .own_op = &kish_flow_inert_block}, {"BezierCurveEasing", .own_op = &kish_flow_inert_block},
    {"ValueInterpolation", NULL, "err|error start|startValue value|endValue", &kish_flow_ease_value_block},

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
    {"CombineMatrix2D", "math/combine2x2", LETTERS}, {"ExtractMatrix2D", "math/extract2x2", XYZW},
    {"CombineMatrix3D", "math/combine3x3", LETTERS}, {"ExtractMatrix3D", "math/extract3x3", XYZW},
    {"CombineMatrix", "math/combine4x4", LETTERS}, {"ExtractMatrix", "math/extract4x4", XYZW},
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

bool kish_is_editor_block(const Reading* block, const char* name) {
    const EditorBlock* kind = block->reader->kinds[block->index - block->reader->first];
    return kind && strcmp(kind->name, name) == 0;
}

const EditorBlock* kish_find_editor_block(const char* class_name) {
    if (strncmp(class_name, "FlowGraph", strlen("FlowGraph")) == 0) class_name += strlen("FlowGraph");
    for (size_t i = 0; i < KISH_COUNT(BLOCKS); i++) {
        size_t length = strlen(BLOCKS[i].name);
        if (strncasecmp(class_name, BLOCKS[i].name, length) != 0) continue;
        if (!class_name[length] || strcmp(class_name + length, "Block") == 0) return &BLOCKS[i];
    }
    return NULL;
}
