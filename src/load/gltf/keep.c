#include "load/gltf/keep.h"

#include "scene/attachment.h"

typedef struct Kept {
    Attachment attachment;
    const void* tag;
    void* object;
} Kept;

static const AttachmentType TYPE;

static bool attach(kish_engine* engine, uint32_t node, const void* tag, void* object) {
    Kept* kept = kish_attach(engine, node, &TYPE, sizeof *kept);
    if (!kept) return false;
    kept->tag = tag;
    kept->object = kish_retain(object);
    return true;
}

static bool copy_kept(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp) {
    (void)stamp;
    return attach(engine, node, ((const Kept*)source)->tag, ((const Kept*)source)->object);
}

static void finish_kept(kish_engine* engine, void* kept) {
    kish_release(engine, ((Kept*)kept)->object);
}

static const AttachmentType TYPE = {{KISH_TEXT("glTF data"), finish_kept}, .copy = copy_kept};

void kish_gltf_keep(Gltf* gltf, uint32_t node, const void* tag, void* object) {
    if (!gltf->load.result) kish_gltf_made(gltf, object && attach(gltf->load.engine, node, tag, object));
}

void* kish_gltf_kept_on(const kish_engine* engine, uint32_t node, const void* tag) {
    for (const Attachment* each = engine->nodes.contents.items[node].attachments; each; each = each->next) {
        if (kish_type_of(each) == &TYPE && ((const Kept*)each)->tag == tag) return ((const Kept*)each)->object;
    }
    return NULL;
}

void* kish_gltf_kept_below(kish_engine* engine, kish_node root, const void* tag) {
    uint32_t top = kish_resolve_node(engine, root);
    void* object = NULL;
    for (uint32_t node = top; node && !object; node = kish_next_node(engine->nodes.links.items, top, node)) {
        object = kish_gltf_kept_on(engine, node, tag);
    }
    return object;
}
