#include "scene/attachment.h"

// The link that points at `attachment`; for NULL, the list's end.
static Attachment** link_to(kish_engine* engine, uint32_t node, const Attachment* attachment) {
    Attachment** link = &engine->nodes.contents.items[node].attachments;
    while (*link != attachment) link = &(*link)->next;
    return link;
}

void* kish_attach(kish_engine* engine, uint32_t node, const AttachmentType* type, size_t size) {
    Attachment* attachment = kish_create_object(engine, &type->object, size);
    if (attachment) attachment->node = node;
    return *link_to(engine, node, NULL) = attachment;
}

void kish_detach(kish_engine* engine, void* attachment) {
    Attachment* header = attachment;
    if (!header) return;
    *link_to(engine, header->node, header) = header->next;
    header->node = 0;
    kish_disown(engine, header);
}

void kish_move_last(kish_engine* engine, Attachment* attachment) {
    *link_to(engine, attachment->node, attachment) = attachment->next;
    attachment->next = NULL;
    *link_to(engine, attachment->node, NULL) = attachment;
}

void* kish_find_attachment(const kish_engine* engine, uint32_t node, const AttachmentType* type) {
    Attachment* each = engine->nodes.contents.items[node].attachments;
    while (each && kish_type_of(each) != type) each = each->next;
    return each;
}

kish_node kish_counterpart_of(const Nodes* nodes, kish_node handle) {
    uint32_t copy = nodes->contents.items[kish_find_index(nodes, handle)].copy;
    return copy ? kish_handle_of(nodes, copy) : handle;
}
