// Preloaded into the tests' own Chromium, so that it draws with the rasteriser of the reference pictures. Chromium
// takes no software driver for WebGPU but the SwiftShader that it ships. So when it opens that file it gets this
// library, which passes each call to lavapipe and gives SwiftShader's ids.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// How VkPhysicalDeviceProperties and VkPhysicalDeviceProperties2 begin.
typedef struct Properties {
    uint32_t api_version, driver_version, vendor_id, device_id;
} Properties;

typedef struct Properties2 {
    uint32_t type;
    void* next;
    Properties properties;
} Properties2;

static void* (*find_in_lavapipe)(void* instance, const char* name);
static void (*get_true_properties)(void* device, Properties* out);
static void (*get_true_properties2)(void* device, Properties2* out);
static void* (*find_in_device)(void* device, const char* name);

static void give_swiftshader_ids(Properties* properties) {
    properties->vendor_id = 0x1AE0;
    properties->device_id = 0xC0DE;
}

static void get_properties(void* device, Properties* out) {
    get_true_properties(device, out);
    give_swiftshader_ids(out);
}

static void get_properties2(void* device, Properties2* out) {
    get_true_properties2(device, out);
    give_swiftshader_ids(&out->properties);
}

// lavapipe must be idle for this, as kish_create_sampler in src/platform/native/device.c explains.
static int create_sampler(void* device, const void* info, const void* allocator, void* out) {
    int (*wait_until_idle)(void*) = find_in_device(device, "vkDeviceWaitIdle");
    int (*create)(void*, const void*, const void*, void*) = find_in_device(device, "vkCreateSampler");
    wait_until_idle(device);
    return create(device, info, allocator, out);
}

static void* get_device_function(void* device, const char* name) {
    if (strcmp(name, "vkCreateSampler") == 0) return create_sampler;
    return find_in_device(device, name);
}

void* vkGetInstanceProcAddr(void* instance, const char* name) {
    static const char SECOND_FORM[] = "vkGetPhysicalDeviceProperties2"; // with or without KHR
    void* function = find_in_lavapipe ? find_in_lavapipe(instance, name) : NULL;
    if (function && strcmp(name, "vkGetPhysicalDeviceProperties") == 0) {
        get_true_properties = function;
        return get_properties;
    }
    if (function && strncmp(name, SECOND_FORM, sizeof SECOND_FORM - 1) == 0) {
        get_true_properties2 = function;
        return get_properties2;
    }
    if (function && strcmp(name, "vkGetDeviceProcAddr") == 0) {
        find_in_device = function;
        return get_device_function;
    }
    return function;
}

// Only WebGPU opens SwiftShader itself. The rest of Chromium comes through the Vulkan loader, and keeps the real one.
void* dlopen(const char* file, int mode) {
    void* (*open_library)(const char*, int) = dlsym(RTLD_NEXT, "dlopen");
    Dl_info caller, self;
    if (!file || !strstr(file, "libvk_swiftshader.so") ||
        (dladdr(__builtin_return_address(0), &caller) && strstr(caller.dli_fname, "libvulkan.so"))) {
        return open_library(file, mode);
    }
    void* lavapipe = open_library(getenv("KISH_LAVAPIPE"), RTLD_NOW | RTLD_LOCAL);
    if (!lavapipe || !dladdr(get_properties, &self)) return NULL;
    find_in_lavapipe = dlsym(lavapipe, "vk_icdGetInstanceProcAddr");
    return open_library(self.dli_fname, mode);
}
