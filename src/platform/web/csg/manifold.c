// manifold.js does the rest. A Manifold is its handle.
#include "platform/manifold.h"

#include "base/error.h"

Manifold* kish_js_open_manifold(ManifoldImport import, void* context, char* reason, size_t capacity);
void kish_js_close_manifold(Manifold* manifold);

Manifold* kish_open_manifold(kish_engine* engine, ManifoldImport import, void* context) {
    char reason[256];
    Manifold* manifold = kish_js_open_manifold(import, context, reason, sizeof reason);
    if (!manifold) kish_record(engine, KISH_ERROR_IO, reason);
    return manifold;
}

void kish_close_manifold(kish_engine* engine, Manifold* manifold) {
    (void)engine;
    kish_js_close_manifold(manifold);
}
