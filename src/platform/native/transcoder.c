// Hosts libktx's WebAssembly, compiled by wasm2c. Its interface is made for JavaScript, so the few imports below
// stand in for a typed array and for numbers. Each fetch has an instance of its own.
#include "platform/transcoder.h"

#include "base/error.h"
#include "base/limit.h"
#include "base/memory.h"
#include "platform/native/fetch_job.h"

#if KISH_HAS_TRANSCODER
#include <ktx-wasm/libktx.h>
#include <setjmp.h>
#include <string.h>

// The build's minified names.
#define ktx_initialize w2c_ktx_Xe
#define ktx_malloc w2c_ktx_0x5Fe
#define ktx_memory w2c_ktx_We
#define ktx_table w2c_ktx_Ye
#define emval_as w2c_a_k
#define emval_call w2c_a_Fd
#define emval_get_property w2c_a_i
#define copy_memory w2c_a_Xa
#define resize_heap w2c_a_Ta

// Places in its table of functions, and in a ktxTexture2, in words.
enum { CONSTRUCT_SLOT = 12, TRANSCODE_SLOT = 25, DATA_SIZE_WORD = 18, DATA_WORD = 19, PAGE_SIZE = 65536 };
enum { STARTING_MEMORY = 32 << 20 };

typedef struct w2c_a {
    w2c_ktx ktx;
    kish_engine* engine;
    const Fetch* fetch;
    jmp_buf on_trap;
} Host;

static _Thread_local Host* running; // wasm2c's trap handler is given no context

void ktx_wasm_trap(wasm_rt_trap_t trap);
void ktx_wasm_trap(wasm_rt_trap_t trap) {
    (void)trap;
    longjmp(running->on_trap, 1); // NOLINT(cert-err52-cpp): a trap must not return
}

static void* memory_at(Host* host, uint32_t address, uint64_t size) {
    const wasm_rt_memory_t* memory = ktx_memory(&host->ktx);
    if (address + size > memory->size) wasm_rt_trap(WASM_RT_TRAP_OOB);
    return memory->data + address;
}

static uint32_t word_at(Host* host, uint32_t address, uint32_t index) {
    uint32_t word;
    memcpy(&word, memory_at(host, address + index * 4, sizeof word), sizeof word);
    return word;
}

// A JavaScript value's handle is here the number itself, and the one property that counts is the file's length.
f64 emval_as(Host* host, u32 value, u32 type, u32 destructors) {
    (void)host, (void)type, (void)destructors;
    return value;
}

u32 emval_get_property(Host* host, u32 object, u32 key) {
    (void)object, (void)key;
    return (u32)host->fetch->size;
}

// The one call is "new Uint8Array(memory, address, length)", for the file to be copied into.
f64 emval_call(Host* host, u32 caller, u32 function, u32 destructors, u32 arguments) {
    (void)caller, (void)function, (void)destructors;
    memcpy(memory_at(host, word_at(host, arguments, 2), host->fetch->size), host->fetch->bytes, host->fetch->size);
    return 0;
}

void copy_memory(Host* host, u32 to, u32 from, u32 size) {
    memmove(memory_at(host, to, size), memory_at(host, from, size), size);
}

// libktx allocates by sizes that it has not checked.
u32 resize_heap(Host* host, u32 size) {
    if (size > STARTING_MEMORY + kish_limit_of(host->engine, KISH_LIMIT_DECODED_BYTES)) return false;
    wasm_rt_memory_t* memory = ktx_memory(&host->ktx);
    return wasm_rt_grow_memory(memory, size / PAGE_SIZE + 1 - memory->pages) != UINT64_MAX;
}

static kish_result transcode(Host* host, FetchJob* job, TranscodeTarget target, Fault* fault) {
    w2c_ktx* ktx = &host->ktx;
    ktx_initialize(ktx);
    const wasm_rt_funcref_t* functions = ktx_table(ktx)->data;
    // The texture's wrapper, then two JavaScript values: the target, and no flags.
    const uint32_t frame[] = {0, 0, 0, (uint32_t)target, 0, 0};
    uint32_t wrapper = ktx_malloc(ktx, sizeof frame);
    memcpy(memory_at(host, wrapper, sizeof frame), frame, sizeof frame);

    ((void (*)(w2c_ktx*, u32, u32))functions[CONSTRUCT_SLOT].func)(ktx, wrapper, wrapper + 16);
    uint32_t texture = word_at(host, wrapper, 0);
    if (!texture)
        return kish_note(fault, KISH_ERROR_BAD_IMAGE, "the texture's description or Zstandard data is corrupt");
    if (target != TRANSCODE_NOTHING &&
        ((u32 (*)(w2c_ktx*, u32, u32, u32))functions[TRANSCODE_SLOT].func)(ktx, wrapper, wrapper + 8, wrapper + 16)) {
        return kish_note(fault, KISH_ERROR_BAD_IMAGE, "the texture's Basis Universal data is corrupt");
    }
    uint32_t size = word_at(host, texture, DATA_SIZE_WORD);
    const void* levels = memory_at(host, word_at(host, texture, DATA_WORD), size);
    job->made = kish_reallocate(job->engine, NULL, KISH_MAX(size, 1));
    if (!job->made) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    job->fetch->bytes = memcpy(job->made, levels, size);
    job->fetch->size = size;
    return KISH_OK;
}

static kish_result run_trapping(Host* host, FetchJob* job, Fault* fault) {
    if (setjmp(host->on_trap)) { // NOLINT(cert-err52-cpp)
        return kish_note(fault, KISH_ERROR_BAD_IMAGE, "the texture is corrupt, or too large to transcode");
    }
    return transcode(host, job, (TranscodeTarget)job->setting, fault);
}

static kish_result run(FetchJob* job, Fault* fault) {
    Host host = {.engine = job->engine, .fetch = job->fetch};
    running = &host;
    wasm_rt_init();
    wasm_rt_call_stack_depth = 0;
    wasm2c_ktx_instantiate(&host.ktx, &host);
    kish_result result = run_trapping(&host, job, fault);
    wasm2c_ktx_free(&host.ktx);
    running = NULL;
    return result;
}

#else

static kish_result run(FetchJob* job, Fault* fault) {
    (void)job;
    return kish_note(fault, KISH_ERROR_UNSUPPORTED,
                     "the texture is supercompressed, and this build has no KTX transcoder");
}

#endif

kish_result kish_start_transcoding(kish_engine* engine, Fetch* fetch, TranscodeTarget target) {
    return kish_start_fetch_job(engine, fetch, run, target);
}
