// Hosts Manifold's WebAssembly, compiled by wasm2c.
#include "platform/manifold.h"

#include "base/error.h"
#include "base/memory.h"

#include <manifold-wasm/manifold.h>
#include <setjmp.h>
#include <string.h>

// The build's minified names.
#define manifold_memory w2c_manifold_J
#define manifold_initialize w2c_manifold_K
#define manifold_table w2c_manifold_M
#define manifold_free w2c_manifold_O
#define resize_heap w2c_a_B
#define abort_program w2c_a_C
#define throw_exception w2c_a_q

enum { PAGE_SIZE = 65536 };

typedef struct w2c_a {
    w2c_manifold wasm;
    ManifoldImport import;
    void* context;
    jmp_buf on_trap;
} Host;

static _Thread_local Host* running; // wasm2c's trap handler is given no context

void manifold_wasm_trap(wasm_rt_trap_t trap);
void manifold_wasm_trap(wasm_rt_trap_t trap) {
    (void)trap;
    longjmp(running->on_trap, 1); // NOLINT(cert-err52-cpp): a trap must not return
}

void abort_program(Host* host) {
    (void)host;
    manifold_wasm_trap(WASM_RT_TRAP_UNREACHABLE);
}

void throw_exception(Host* host, u32 exception, u32 type, u32 destructor) {
    (void)exception, (void)type, (void)destructor;
    abort_program(host);
}

u32 resize_heap(Host* host, u32 size) {
    wasm_rt_memory_t* memory = manifold_memory(&host->wasm);
    return wasm_rt_grow_memory(memory, size / PAGE_SIZE + 1 - memory->pages) != UINT64_MAX;
}

// clang-format off
f64 w2c_a_f(Host* host, u32 a, u32 b, u32 c, u32 d, u32 e) { return host->import(host->context, 'f', a, b, c, d, e); }
u32 w2c_a_g(Host* host, u32 a, u32 b, u32 c) { return host->import(host->context, 'g', a, b, c, 0, 0); }
u32 w2c_a_H(Host* host, u32 a, u32 b) { return host->import(host->context, 'H', a, b, 0, 0, 0); }
u32 w2c_a_p(Host* host, u32 a, u32 b) { return host->import(host->context, 'p', a, b, 0, 0, 0); }
void w2c_a_r(Host* host, u32 a, u32 b) { host->import(host->context, 'r', a, b, 0, 0, 0); }
u32 w2c_a_t(Host* host, u32 a) { return host->import(host->context, 't', a, 0, 0, 0, 0); }
u32 w2c_a_u(Host* host) { return host->import(host->context, 'u', 0, 0, 0, 0, 0); }
void w2c_a_v(Host* host, u32 a, u32 b, u32 c) { host->import(host->context, 'v', a, b, c, 0, 0); }
// clang-format on

Manifold* kish_open_manifold(kish_engine* engine, ManifoldImport import, void* context) {
    Host* host = kish_allocate(engine, sizeof *host);
    if (!host) return NULL;
    host->import = import;
    host->context = context;
    wasm_rt_init();
    wasm2c_manifold_instantiate(&host->wasm, host);
    manifold_initialize(&host->wasm);
    return (Manifold*)host;
}

void kish_close_manifold(kish_engine* engine, Manifold* manifold) {
    wasm2c_manifold_free(&((Host*)manifold)->wasm);
    kish_free(engine, manifold);
}

static u32 call(w2c_manifold* wasm, uint32_t slot, uint32_t count, const uint32_t with[3]) {
    wasm_rt_function_ptr_t function = manifold_table(wasm)->data[slot].func;
    if (count == 3) return ((u32 (*)(void*, u32, u32, u32))function)(wasm, with[0], with[1], with[2]);
    if (count == 2) return ((u32 (*)(void*, u32, u32))function)(wasm, with[0], with[1]);
    ((void (*)(void*, u32))function)(wasm, with[0]);
    return 0;
}

bool kish_call_manifold(Manifold* manifold, uint32_t slot, uint32_t count, const uint32_t arguments[3],
                        uint32_t* result) {
    running = (Host*)manifold;
    if (setjmp(running->on_trap)) return false; // NOLINT(cert-err52-cpp)
    *result = call(&running->wasm, slot, count, arguments);
    return true;
}

void kish_free_in_manifold(Manifold* manifold, uint32_t address) {
    manifold_free(&((Host*)manifold)->wasm, address);
}

void kish_read_manifold(Manifold* manifold, uint32_t address, void* bytes, uint32_t size) {
    memcpy(bytes, manifold_memory(&((Host*)manifold)->wasm)->data + address, size);
}

void kish_write_manifold(Manifold* manifold, uint32_t address, const void* bytes, uint32_t size) {
    memcpy(manifold_memory(&((Host*)manifold)->wasm)->data + address, bytes, size);
}
