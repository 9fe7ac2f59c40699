#include "platform/device.h"

#include "base/error.h"
#include "base/jobs.h"
#include "base/memory.h"
#include "platform/compiling.h"
#include "platform/mapping.h"
#include "platform/native/adapter.h"
#include "platform/native/fetch_job.h"
#include "platform/recovery.h"

#include <stdio.h>
#include <string.h>
#include <wgpu.h>

enum { MAX_SUBMISSIONS_IN_FLIGHT = 4 };

typedef struct DeviceState {
    char name[ADAPTER_NAME_SIZE];
    kish_error fault; // the first since the last check
    WGPUSubmissionIndex submissions[MAX_SUBMISSIONS_IN_FLIGHT];
    uint32_t submission_count;
    bool is_hosts;
    WGPUDevice replaced; // its objects may still complain as they are released
} DeviceState;

// wgpu-native calls back on the thread at fault, and a state is for the engine's thread alone.
static _Thread_local bool compiles_aside;

// wgpu-native forbids WebGPU calls in its callbacks, so they only take notes.
static void note_fault(DeviceState* state, kish_result code, WGPUStringView message) {
    if (state->fault.code) return;
    state->fault.code = code;
    snprintf(state->fault.message, sizeof state->fault.message, "%.*s", (int)message.length, message.data);
}

// It outranks any earlier fault, which it may well have caused.
static void note_loss(DeviceState* state) {
    state->fault = (kish_error){KISH_ERROR_DEVICE_LOST, "the GPU device was lost"};
}

static void on_error(const WGPUDevice* device, WGPUErrorType type, WGPUStringView message, void* state, void* unused) {
    (void)unused;
    if (compiles_aside || (device && *device == ((DeviceState*)state)->replaced)) return;
    note_fault(state, type == WGPUErrorType_OutOfMemory ? KISH_ERROR_OUT_OF_MEMORY : KISH_ERROR_GPU, message);
}

static void on_scope(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message, void* state,
                     void* unused) {
    if (status == WGPUPopErrorScopeStatus_Success && type != WGPUErrorType_NoError) {
        on_error(NULL, type, message, state, unused);
    }
}

static void on_lost(const WGPUDevice* device, WGPUDeviceLostReason reason, WGPUStringView message, void* state,
                    void* unused) {
    (void)reason, (void)message, (void)unused;
    if (!compiles_aside && *device != ((DeviceState*)state)->replaced) note_loss(state);
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice made, WGPUStringView message, void* user,
                      void* unused) {
    (void)unused;
    Device* device = user;
    device->webgpu.device = made;
    if (status != WGPURequestDeviceStatus_Success) note_fault(device->state, KISH_ERROR_NO_ADAPTER, message);
}

// `code` stands in for a plain validation error.
static kish_result report_fault(kish_engine* engine, DeviceState* state, kish_result code) {
    if (!state->fault.code) return KISH_OK;
    // wgpu-native files both of these under validation.
    if (state->fault.code == KISH_ERROR_GPU && strstr(state->fault.message, "Parent device is lost")) note_loss(state);
    if (state->fault.code == KISH_ERROR_GPU && strstr(state->fault.message, "Not enough memory")) {
        state->fault = (kish_error){KISH_ERROR_OUT_OF_MEMORY, "the GPU is out of memory"};
    }
    if (state->fault.code != KISH_ERROR_GPU) code = state->fault.code;
    if (code != KISH_ERROR_DEVICE_LOST) state->fault.code = KISH_OK;
    kish_record(engine, code, state->fault.message);
    return code;
}

static void describe(Device* device, const kish_engine_def* def) {
    WGPULimits limits = {0};
    wgpuDeviceGetLimits(device->webgpu.device, &limits);
    device->queue = wgpuDeviceGetQueue(device->webgpu.device);
    device->max_texture_size = limits.maxTextureDimension2D;
    device->max_buffer_size = (uint32_t)KISH_MIN(limits.maxBufferSize, INT32_MAX);
    device->max_storage_size = (uint32_t)KISH_MIN(limits.maxStorageBufferBindingSize, device->max_buffer_size);
    device->multi_draw =
        def->multi_draw && wgpuDeviceHasFeature(device->webgpu.device, WGPUFeatureName_IndirectFirstInstance);
    if (device->webgpu.adapter) kish_name_adapter(device->webgpu.adapter, device->state->name);
}

static void request_device(Device* device) {
    static const WGPUFeatureName WANTED[] = {
        WGPUFeatureName_IndirectFirstInstance,  WGPUFeatureName_TimestampQuery,
        WGPUFeatureName_TextureCompressionBC,   WGPUFeatureName_TextureCompressionETC2,
        WGPUFeatureName_TextureCompressionASTC, WGPUFeatureName_Depth32FloatStencil8};
    WGPUAdapter adapter = device->webgpu.adapter;
    WGPUFeatureName features[KISH_COUNT(WANTED)];
    WGPULimits limits = {0};
    wgpuAdapterGetLimits(adapter, &limits);
    WGPUDeviceDescriptor descriptor = {
        .requiredFeatures = features,
        .requiredLimits = &limits,
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous,
                                   .callback = on_lost,
                                   .userdata1 = device->state},
        .uncapturedErrorCallbackInfo = {.callback = on_error, .userdata1 = device->state},
    };
    for (size_t i = 0; i < KISH_COUNT(WANTED); i++) {
        if (wgpuAdapterHasFeature(adapter, WANTED[i])) features[descriptor.requiredFeatureCount++] = WANTED[i];
    }
    // wgpu-native answers this, and the popping of a scope, before it returns.
    WGPURequestDeviceCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_device, .userdata1 = device};
    wgpuAdapterRequestDevice(adapter, &descriptor, answer);
}

kish_result kish_open_device(kish_engine* engine, Device* device, const kish_engine_def* def) {
    device->state = kish_allocate(engine, sizeof *device->state);
    if (!device->state) return kish_failure(engine);

    // Naming any flag drops the default ones, which would check every indirect draw in a compute pass.
    WGPUInstanceExtras extras = {.chain.sType = (WGPUSType)WGPUSType_InstanceExtras,
                                 .backends = WGPUInstanceBackend_Primary,
                                 .flags = WGPUInstanceFlag_DiscardHalLabels};
    device->webgpu.instance = wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain});
    device->webgpu.adapter = kish_choose_adapter(engine, device->webgpu.instance, def);
    if (!device->webgpu.adapter) return kish_failure(engine);
    request_device(device);
    KISH_TRY(report_fault(engine, device->state, KISH_ERROR_NO_ADAPTER));
    describe(device, def);
    return KISH_OK;
}

kish_result kish_adopt_device(kish_engine* engine, Device* device, const kish_engine_def* def, kish_webgpu host) {
    if (!host.device) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the host's device is NULL");
    device->state = kish_allocate(engine, sizeof *device->state);
    if (!device->state) return kish_failure(engine);
    device->webgpu = host;
    device->state->is_hosts = true;
    wgpuDeviceAddRef(host.device);
    if (host.adapter) wgpuAdapterAddRef(host.adapter);
    if (host.instance) wgpuInstanceAddRef(host.instance);
    describe(device, def);
    return KISH_OK;
}

void kish_close_device(kish_engine* engine, Device* device) {
    if (device->queue) wgpuQueueRelease(device->queue);
    if (device->webgpu.device) wgpuDeviceRelease(device->webgpu.device);
    if (device->webgpu.adapter) wgpuAdapterRelease(device->webgpu.adapter);
    if (device->webgpu.instance) wgpuInstanceRelease(device->webgpu.instance);
    kish_free(engine, device->state);
}

kish_result kish_expect_loss(kish_engine* engine, Device* device) {
    return device->state->is_hosts ? KISH_FAIL(engine, KISH_ERROR_UNSUPPORTED, "a host's device cannot be replaced")
                                   : KISH_OK;
}

void kish_destroy_device(Device* device) {
    wgpuDeviceDestroy(device->webgpu.device);
}

// wgpu-native tells of a loss only when some call fails for it.
bool kish_is_device_lost(Device* device) {
    wgpuCommandEncoderRelease(wgpuDeviceCreateCommandEncoder(device->webgpu.device, NULL));
    return device->state->fault.code == KISH_ERROR_DEVICE_LOST;
}

kish_result kish_replace_device(kish_engine* engine, Device* device, bool* replaced) {
    Device fresh = *device;
    device->state->fault.code = KISH_OK;
    request_device(&fresh);
    kish_result result = report_fault(engine, device->state, KISH_ERROR_DEVICE_LOST);
    *replaced = !result;
    if (result) {
        device->state->fault.code = KISH_ERROR_DEVICE_LOST;
        return result;
    }
    wgpuQueueRelease(device->queue);
    wgpuDeviceRelease(device->webgpu.device);
    device->state->replaced = device->webgpu.device;
    *device = fresh;
    memset(device->state->submissions, 0, sizeof device->state->submissions);
    describe(device, &(kish_engine_def){.multi_draw = device->multi_draw});
    return KISH_OK;
}

void kish_hurry_mappings(kish_engine* engine, Device* device) {
    kish_wait_for_device(engine, device);
}

const char* kish_device_name(kish_engine* engine, Device* device) {
    (void)engine;
    return device->state->name;
}

// Scopes serve on a host's device too, whose error callback is not ours.
void kish_begin_check(Device* device) {
    wgpuDevicePushErrorScope(device->webgpu.device, WGPUErrorFilter_OutOfMemory);
    wgpuDevicePushErrorScope(device->webgpu.device, WGPUErrorFilter_Validation);
}

static void pop_scopes(Device* device, DeviceState* listener) {
    WGPUPopErrorScopeCallbackInfo answer = {
        .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_scope, .userdata1 = listener};
    wgpuDevicePopErrorScope(device->webgpu.device, answer);
    wgpuDevicePopErrorScope(device->webgpu.device, answer);
}

kish_result kish_end_check(kish_engine* engine, Device* device, kish_result code) {
    pop_scopes(device, device->state);
    return report_fault(engine, device->state, code);
}

bool kish_end_trial(Device* device) {
    DeviceState aside = {0};
    pop_scopes(device, &aside);
    return !aside.fault.code;
}

bool kish_can_compile_aside(const Device* device) {
    return !device->state->is_hosts;
}

static kish_result run_compiler(FetchJob* job, Fault* fault) {
    (void)fault;
    compiles_aside = true;
    ((void (*)(void*))job->setting)((void*)job->fetch->bytes); // NOLINT(performance-no-int-to-ptr)
    compiles_aside = false;
    return KISH_OK;
}

kish_result kish_start_compiling(kish_engine* engine, Fetch* fetch, void (*compile)(void* context)) {
    return kish_start_fetch_job(engine, fetch, run_compiler, (intptr_t)compile);
}

typedef struct Write {
    WGPUQueue queue;
    WGPUBuffer buffer;
    uint32_t offset;
    const char* bytes;
} Write;

static void write_part(void* context, uint32_t begin, uint32_t end) {
    const Write* write = context;
    wgpuQueueWriteBuffer(write->queue, write->buffer, write->offset + begin, write->bytes + begin, end - begin);
}

// wgpu-native holds no lock while it copies into its staging memory.
void kish_write_buffer(kish_engine* engine, Device* device, WGPUBuffer buffer, uint32_t offset, const void* bytes,
                       uint32_t size) {
    enum { LEAST_PART = 1 << 20, MOST_PARTS = 16, PART_ALIGNMENT = 64 };
    uint32_t parts = KISH_CLAMP(size / LEAST_PART, 1, MOST_PARTS);
    uint32_t part_size = (size / parts / PART_ALIGNMENT + 1) * PART_ALIGNMENT;
    kish_parallel_for(engine, size, part_size, write_part, &(Write){device->queue, buffer, offset, bytes});
}

// Without a swap chain to pace it, a loop would queue frames and their staging memory without bound.
void kish_submit_commands(Device* device, WGPUCommandBuffer commands) {
    DeviceState* state = device->state;
    WGPUSubmissionIndex* oldest = &state->submissions[state->submission_count++ % MAX_SUBMISSIONS_IN_FLIGHT];
    if (*oldest) wgpuDevicePoll(device->webgpu.device, true, oldest);
    *oldest = wgpuQueueSubmitForIndex(device->queue, 1, &commands);
}

bool kish_has_multi_draw(const Device* device) {
    return device->multi_draw;
}

void kish_multi_draw(WGPURenderPassEncoder pass, WGPUBuffer commands, uint64_t offset, uint32_t count) {
    wgpuRenderPassEncoderMultiDrawIndexedIndirect(pass, commands, offset, count);
}

static void wait_until_idle(Device* device) {
    DeviceState* state = device->state;
    if (state->fault.code != KISH_ERROR_DEVICE_LOST) wgpuDevicePoll(device->webgpu.device, true, NULL);
    memset(state->submissions, 0, sizeof state->submissions);
}

kish_result kish_wait_for_device(kish_engine* engine, Device* device) {
    wait_until_idle(device);
    return report_fault(engine, device->state, KISH_ERROR_GPU);
}

typedef struct Rows {
    char* out;
    const char* mapped;
    size_t size, stride;
} Rows;

static void copy_rows(void* context, uint32_t begin, uint32_t end) {
    const Rows* rows = context;
    for (size_t row = begin; row < end; row++)
        memcpy(rows->out + row * rows->size, rows->mapped + row * rows->stride, rows->size);
}

bool kish_can_reads_overlap(void) {
    return false;
}

kish_result kish_read_buffer(kish_engine* engine, Device* device, WGPUBuffer buffer, uint32_t stride, uint32_t row_size,
                             uint32_t rows, void* out) {
    enum { LEAST_PART = 1 << 20 };
    size_t size = (size_t)stride * rows;
    MapStatus status;
    kish_start_mapping(buffer, size, &status);
    kish_result result = kish_wait_for_device(engine, device);
    if (!result && status != MAP_DONE) result = KISH_FAIL(engine, KISH_ERROR_GPU, "a buffer could not be read back");
    if (!result) {
        Rows copy = {out, wgpuBufferGetConstMappedRange(buffer, 0, size), row_size, stride};
        kish_parallel_for(engine, rows, LEAST_PART / stride + 1, copy_rows, &copy);
    }
    // It may be used again, and a request that is still pending must not outlive `status`.
    if (status != MAP_BROKEN) wgpuBufferUnmap(buffer);
    return result;
}

bool kish_is_software_device(const Device* device) {
    if (!device->webgpu.adapter) return false;
    WGPUAdapterInfo info = {0};
    wgpuAdapterGetInfo(device->webgpu.adapter, &info);
    wgpuAdapterInfoFreeMembers(info);
    return info.adapterType == WGPUAdapterType_CPU;
}

// For a new kind of sampler, lavapipe 26.2 moves tables that its threads are using, with no lock. They then sample
// wrongly, or write to freed memory. A host's device of which we have no adapter may be lavapipe too.
WGPUSampler kish_create_sampler(Device* device, const WGPUSamplerDescriptor* descriptor) {
    if (!device->webgpu.adapter || kish_is_software_device(device)) wait_until_idle(device);
    return wgpuDeviceCreateSampler(device->webgpu.device, descriptor);
}
