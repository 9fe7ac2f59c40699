#include "shader/pipeline_orders.h"

#include "base/core.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "shader/composer.h"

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
    uint64_t shader_key = kish_hash_shader(recipe);
    PipelineOrder* order = KISH_PUSH(engine, *orders);
    if (!order) return false;
    *order =
        (PipelineOrder){key,
                        shader_key,
                        *recipe,
                        *state,
                        {kish_get_layout(engine, &recipe->scene->bindings), kish_get_layout(engine, &recipe->bindings)},
                        .module = find_cached(engine, shader_key),
                        .device = kish_gpu(engine)->device.webgpu.device};
    if (order->layouts[0] && order->layouts[1] && (order->module || (order->wgsl = kish_compose(recipe)))) {
        kish_gpu(engine)->stats.gpu_objects_created += order->wgsl ? 2 : 1;
        return true;
    }
    orders->count--;
    return false;
}

void kish_compile_order(void* order) {
    PipelineOrder* own = order;
    if (own->wgsl) own->module = kish_create_shader_module(own->device, own->wgsl);
    own->pipeline = kish_create_pipeline(own->device, &own->recipe, &own->state, own->module, own->layouts);
}

static void compile(void* orders, uint32_t begin, uint32_t end) {
    for (uint32_t i = begin; i < end; i++) kish_compile_order((PipelineOrder*)orders + i);
}

// Two orders may have compiled one shader.
static void keep(kish_engine* engine, bool sound, uint64_t key, void* object, CacheRelease release) {
    Gpu* gpu = kish_gpu(engine);
    CacheEntry* entry = sound ? kish_look_up(engine, &gpu->lasting, key) : NULL;
    if (!entry || entry->object || !kish_fill_entry(&gpu->lasting, entry, object, release)) release(object);
}

static void deliver(const PipelineOrder* order, bool sound) {
    kish_engine* engine = order->recipe.engine;
    if (order->pipeline && order->wgsl)
        keep(engine, sound, order->shader_key, order->module, KISH_RELEASER(wgpuShaderModuleRelease));
    if (order->pipeline) keep(engine, sound, order->key, order->pipeline, KISH_RELEASER(wgpuRenderPipelineRelease));
    kish_free(engine, order->wgsl);
}

bool kish_fill_orders(kish_engine* engine, PipelineOrders* orders) {
    if (!kish_has_threads() || !orders->items) return false;
    Device* device = &kish_gpu(engine)->device;
    // A scope catches the faults of all threads, so it cannot tell whose they are.
    kish_begin_check(device);
    kish_parallel_for(engine, orders->count, 1, compile, orders->items);
    bool sound = kish_end_trial(device);
    for (uint32_t i = 0; i < orders->count; i++) deliver(&orders->items[i], sound);
    kish_free(engine, orders->items);
    *orders = (PipelineOrders){0};
    return true;
}

// The cache lets go of these if the device is lost.
void kish_hold_order(const PipelineOrder* order) {
    wgpuDeviceAddRef(order->device);
    for (int i = 0; i < 2; i++) wgpuBindGroupLayoutAddRef(order->layouts[i]);
    if (!order->wgsl) wgpuShaderModuleAddRef(order->module);
}

void kish_settle_order(PipelineOrder* order) {
    Device* device = &kish_gpu(order->recipe.engine)->device;
    bool sound = order->pipeline && order->device == device->webgpu.device;
    if (sound) { // only a faulty pipeline fails to give its layout
        kish_begin_check(device);
        wgpuBindGroupLayoutRelease(wgpuRenderPipelineGetBindGroupLayout(order->pipeline, 0));
        sound = kish_end_trial(device);
    }
    if (!order->wgsl) wgpuShaderModuleRelease(order->module);
    deliver(order, sound);
    for (int i = 0; i < 2; i++) wgpuBindGroupLayoutRelease(order->layouts[i]);
    wgpuDeviceRelease(order->device);
}
