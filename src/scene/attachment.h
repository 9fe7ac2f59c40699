// What a feature keeps on a node, such as its animations or a mesh's skin. It ends with the node and is cloned with it.
#pragma once

#include "scene/engine.h"

struct Recipe;

// The first field of each.
typedef struct Attachment {
    Object object; // its type is the first field of an AttachmentType
    struct Attachment* next;
    uint32_t node;    // 0 once it is detached
    uint16_t variant; // never 0 for one that describes, and equal only for those that describe the same
} Attachment;

typedef struct AttachmentType {
    ObjectType object;
    // Gives `node` its like, or fails. Parents come first, then the order of the list. `stamp` differs for each clone.
    bool (*copy)(kish_engine* engine, const Attachment* source, uint32_t node, uint32_t stamp);

    // For the one, if any, that deforms a mesh: adds to its shader, and brings its box in the world up to date.
    void (*describe)(struct Recipe* recipe, const Attachment* attachment);
    void (*update_box)(kish_engine* engine, Attachment* attachment); // may be NULL

    bool ends_with_geometry; // as one that deforms always does
} AttachmentType;

// A zeroed one, which the node has the claim on; NULL on failure.
void* kish_attach(kish_engine* engine, uint32_t node, const AttachmentType* type, size_t size);
// It takes NULL.
void kish_detach(kish_engine* engine, void* attachment);
// Puts it after the others of its node.
void kish_move_last(kish_engine* engine, Attachment* attachment);
// NULL if the node has none.
void* kish_find_attachment(const kish_engine* engine, uint32_t node, const AttachmentType* type);

// Inside `copy`: the node's copy if it is part of the clone, and else the node itself.
kish_node kish_counterpart_of(const Nodes* nodes, kish_node handle);

static inline const AttachmentType* kish_type_of(const Attachment* attachment) {
    return (const AttachmentType*)attachment->object.type;
}

static inline Attachment* kish_deformer_of(const NodeContent* content) {
    Attachment* each = content->attachments;
    while (each && !kish_type_of(each)->describe) each = each->next;
    return each;
}
