#include "shader/pipeline_orders.h"

#include "base/core.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "shader/composer.h"

typedef struct PipelineOrder {
    uint64_t key;
    Recipe recipe;
    PipelineState state;
    WGPUBindGroupLayout layouts[2];
    char* wgsl; // NULL if the module is in the cache
    WGPUShaderModule module;
    WGPURenderPipeline pipeline;
} PipelineOrder;

static void* find_cached(kish_engine* engine, uint64_t key) {
    const CacheEntry* entry = kish_look_up(engine, &kish_gpu(engine)->lasting, key);
    return entry ? entry->object : NULL;
}

bool kish_order_pipeline(PipelineOrders* orders, const Recipe* recipe, const PipelineState* state) {
    kish_engine* engine = recipe->engine;
    if (!kish_has_threads()) return false;
    uint64_t key = kish_hash_pipeline(recipe, state);
    if (find_cached(engine, key) || !kish_count_workers(engine)) return false;
    for (uint32_t i = 0; i < orders->count; i++) {
        if (orders->items[i].key == key) return true;
    }
    PipelineOrder* order = KISH_PUSH(engine, *orders);
    if (!order) return false;
    *order =
        (PipelineOrder){key,
                        *recipe,
                        *state,
                        {kish_get_layout(engine, &recipe->scene->bindings), kish_get_layout(engine, &recipe->bindings)},
                        .module = find_cached(engine, kish_hash_shader(recipe))};
    if (order->layouts[0] && order->layouts[1] && (order->module || (order->wgsl = kish_compose(recipe)))) return true;
    orders->count--;
    return false;
}

static void compile(void* context, uint32_t begin, uint32_t end) {
    for (PipelineOrder* order = (PipelineOrder*)context + begin; begin < end; begin++, order++) {
        WGPUDevice device = kish_gpu(order->recipe.engine)->device.webgpu.device;
        if (order->wgsl) order->module = kish_create_shader_module(device, order->wgsl);
        order->pipeline = kish_create_pipeline(device, &order->recipe, &order->state, order->module, order->layouts);
    }
}

// Two orders may have compiled one shader.
static void keep(kish_engine* engine, bool sound, uint64_t key, void* object, CacheRelease release) {
    Gpu* gpu = kish_gpu(engine);
    CacheEntry* entry = sound ? kish_look_up(engine, &gpu->lasting, key) : NULL;
    gpu->stats.gpu_objects_created++;
    if (!entry || entry->object || !kish_fill_entry(&gpu->lasting, entry, object, release)) release(object);
}

bool kish_fill_orders(kish_engine* engine, PipelineOrders* orders) {
    if (!kish_has_threads() || !orders->items) return false;
    Device* device = &kish_gpu(engine)->device;
    // A scope catches the faults of all threads, so it cannot tell whose they are.
    kish_begin_check(device);
    kish_parallel_for(engine, orders->count, 1, compile, orders->items);
    bool sound = kish_end_trial(device);
    for (const PipelineOrder* order = orders->items; order < orders->items + orders->count; order++) {
        if (order->wgsl) {
            keep(engine, sound, kish_hash_shader(&order->recipe), order->module,
                 KISH_RELEASER(wgpuShaderModuleRelease));
        }
        keep(engine, sound, order->key, order->pipeline, KISH_RELEASER(wgpuRenderPipelineRelease));
        kish_free(engine, order->wgsl);
    }
    kish_free(engine, orders->items);
    *orders = (PipelineOrders){0};
    return true;
}
