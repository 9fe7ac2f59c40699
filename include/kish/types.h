// The engine and the handles to its objects.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define KISH_LINKAGE extern "C"
#else
#define KISH_LINKAGE
#endif

#if defined(__GNUC__) && !defined(__wasm__)
#define KISH_API KISH_LINKAGE __attribute__((visibility("default")))
#else
#define KISH_API KISH_LINKAGE
#endif

// One GPU device, with all that is made on it. engine.h creates it.
typedef struct kish_engine kish_engine;

// A handle is a slot and a generation. Zero is null, and a stale one gives KISH_ERROR_INVALID_HANDLE.
// clang-format off

// Objects with one owner: kish_destroy_...() ends them at once.
typedef struct kish_surface { uint64_t id; } kish_surface;
typedef struct kish_scene { uint64_t id; } kish_scene;
typedef struct kish_node { uint64_t id; } kish_node; // a transform, mesh, camera or light
typedef struct kish_listener { uint64_t id; } kish_listener;
typedef struct kish_asset { uint64_t id; } kish_asset;

// Shared objects: kish_release_...() gives up your claim, and they end once nothing else uses them.
typedef struct kish_geometry { uint64_t id; } kish_geometry;
typedef struct kish_material { uint64_t id; } kish_material;
typedef struct kish_texture { uint64_t id; } kish_texture;
typedef struct kish_environment { uint64_t id; } kish_environment;

// clang-format on

// The first field of each struct that has a kish_default_..._def() function. That function sets it, so a struct
// that was merely zeroed is refused instead of drawing black. Wherever such a struct is taken, NULL means the defaults,
// unless the call says that it takes something away.
typedef uint32_t kish_cookie;
