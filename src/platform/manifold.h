// Runs Manifold's WebAssembly, which tools/install-manifold pins. What its functions and imports mean is in csg/.
#pragma once

#include <kish/error.h>

typedef struct Manifold Manifold;

// Answers the import of that one-letter name. Arguments that it does not have are 0.
typedef uint32_t (*ManifoldImport)(void* context, char name, uint32_t a, uint32_t b, uint32_t c, uint32_t d,
                                   uint32_t e);

// NULL, with the error recorded, on failure.
Manifold* kish_open_manifold(kish_engine* engine, ManifoldImport import, void* context);
void kish_close_manifold(kish_engine* engine, Manifold* manifold);

// Calls a function of its table: one with 2 or 3 arguments and a result, or one with 1 and none. False if it trapped,
// as it does when its memory runs out. It may then only be closed.
bool kish_call_manifold(Manifold* manifold, uint32_t slot, uint32_t count, const uint32_t arguments[3],
                        uint32_t* result);

// At the addresses that it has given.
void kish_free_in_manifold(Manifold* manifold, uint32_t address);
void kish_read_manifold(Manifold* manifold, uint32_t address, void* bytes, uint32_t size);
void kish_write_manifold(Manifold* manifold, uint32_t address, const void* bytes, uint32_t size);
