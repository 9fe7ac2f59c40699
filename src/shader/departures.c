#include "shader/departures.h"

#include "base/error.h"
#include "gpu/render_pass.h"

#define ADD(source, behind) {WGPUBlendOperation_Add, WGPUBlendFactor_##source, WGPUBlendFactor_##behind}

// Babylon.js's, with the alpha that each leaves.
const WGPUBlendState kish_blends[] = {
    [KISH_BLEND_ALPHA] = {ADD(SrcAlpha, OneMinusSrcAlpha), ADD(One, OneMinusSrcAlpha)},
    [KISH_BLEND_PREMULTIPLIED] = {ADD(One, OneMinusSrcAlpha), ADD(One, OneMinusSrcAlpha)},
    [KISH_BLEND_ADDITIVE] = {ADD(SrcAlpha, One), ADD(Zero, One)},
    [KISH_BLEND_MULTIPLY] = {ADD(Dst, Zero), ADD(Zero, One)},
};

static void apply_stencil(const Departures* departures, WGPUDepthStencilState* state) {
    state->stencilFront = state->stencilBack = (WGPUStencilFaceState){
        (WGPUCompareFunction)departures->stencil_compare, (WGPUStencilOperation)departures->stencil_fail,
        (WGPUStencilOperation)departures->stencil_depth_fail, (WGPUStencilOperation)departures->stencil_pass};
    state->stencilReadMask = departures->stencil_read_mask;
    state->stencilWriteMask = departures->stencil_write_mask;
}

// All that the descriptor points to is its maker's own.
static void apply(const Departures* departures, WGPURenderPipelineDescriptor* pipeline) {
    if (departures->culls_front) pipeline->primitive.cullMode = WGPUCullMode_Front;
    size_t target_count = pipeline->fragment ? pipeline->fragment->targetCount : 0;
    WGPUDepthStencilState* depth = (WGPUDepthStencilState*)pipeline->depthStencil;
    if (!target_count) return; // a map of depths alone, such as a shadow's, wants the nearest surface of any material

    WGPUColorTargetState* first = (WGPUColorTargetState*)pipeline->fragment->targets;
    if (first->blend && departures->blend > KISH_BLEND_ALPHA) first->blend = &kish_blends[departures->blend];
    if (!depth) return;
    if (departures->depth_compare) depth->depthCompare = (WGPUCompareFunction)departures->depth_compare;
    if (departures->depth_write) {
        bool writes = departures->depth_write == KISH_DEPTH_WRITE_ALWAYS;
        depth->depthWriteEnabled = writes ? WGPUOptionalBool_True : WGPUOptionalBool_False;
    }
    if (pipeline->primitive.topology == WGPUPrimitiveTopology_TriangleList) { // WebGPU refuses a bias for the others
        depth->depthBias = departures->depth_bias;
        depth->depthBiasSlopeScale = departures->depth_slope_bias;
    }
    if (departures->stencil_compare && kish_has_stencil(depth->format)) apply_stencil(departures, depth);
}

Departures* kish_depart(Recipe* recipe) {
    recipe->departures.apply = apply;
    return &recipe->departures;
}

static kish_result check_state(kish_engine* engine, const kish_render_state* state) {
    enum { MAX_BIAS = 1 << 24 };
    const char* wrong = NULL;
    if ((uint32_t)state->blend > KISH_BLEND_MULTIPLY) wrong = KISH_TEXT("blend");
    if ((uint32_t)state->cull > KISH_CULL_FRONT) wrong = KISH_TEXT("cull");
    if ((uint32_t)state->depth_test > KISH_DEPTH_NEVER) wrong = KISH_TEXT("depth_test");
    if ((uint32_t)state->depth_write > KISH_DEPTH_WRITE_NEVER) wrong = KISH_TEXT("depth_write");
    if (state->depth_bias < -MAX_BIAS || state->depth_bias > MAX_BIAS) wrong = KISH_TEXT("depth_bias");
    if (wrong) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "%s is out of range", wrong);
    return kish_check_finite(engine, &state->depth_slope_bias, sizeof(float), KISH_TEXT("depth_slope_bias"));
}

void kish_use_render_state(Recipe* recipe, const kish_render_state* state) {
    // Depth is reversed, so nearer is greater.
    static const uint8_t COMPARISONS[] = {
        WGPUCompareFunction_Undefined, WGPUCompareFunction_Greater, WGPUCompareFunction_Equal,
        WGPUCompareFunction_NotEqual,  WGPUCompareFunction_Less,    WGPUCompareFunction_LessEqual,
        WGPUCompareFunction_Always,    WGPUCompareFunction_Never,
    };
    kish_result flaw = check_state(recipe->engine, state);
    kish_fail_recipe(recipe, flaw);
    if (flaw) return;
    recipe->layer = state->keeps_color ? LAYER_DEPTH_ONLY : state->blend ? LAYER_BLENDED : LAYER_OPAQUE;
    recipe->double_sided = state->cull == KISH_CULL_NONE;
    Departures* departures = kish_depart(recipe);
    departures->blend = (uint8_t)state->blend;
    departures->culls_front = state->cull == KISH_CULL_FRONT;
    departures->depth_compare = COMPARISONS[state->depth_test];
    departures->depth_write = (uint8_t)state->depth_write;
    departures->depth_bias = state->depth_bias;
    departures->depth_slope_bias = state->depth_slope_bias;
}
