#include "shadow/roles.h"

#include "base/memory.h"
#include "shadow/shadow.h"

typedef enum Receiving { RECEIVING_INHERITED, RECEIVING_OFF, RECEIVING_ON } Receiving;

typedef struct Role {
    Attachment attachment;
    Receiving receiving;
    uint8_t cascade_count; // 0 inherits it
} Role;

static bool copy_role(kish_engine* engine, const Attachment* attachment, uint32_t node, uint32_t stamp) {
    (void)stamp;
    const Role* source = (const Role*)attachment;
    Role* copy = kish_attach(engine, node, kish_type_of(attachment), sizeof *copy);
    if (copy) *copy = (Role){copy->attachment, source->receiving, source->cascade_count};
    return copy != NULL;
}

static const AttachmentType ROLE = {{.name = KISH_TEXT("shadow role")}, .copy = copy_role};

// NULL on failure.
static Role* change_role(kish_engine* engine, kish_node handle) {
    uint32_t node = kish_resolve_node(engine, handle);
    if (!node) return NULL;
    engine->layout_version++;
    Role* role = kish_find_attachment(engine, node, &ROLE);
    return role ? role : kish_attach(engine, node, &ROLE, sizeof *role);
}

kish_result kish_set_receive_shadows(kish_engine* engine, kish_node node, bool receives) {
    Role* role = change_role(engine, node);
    if (!role) return kish_failure(engine);
    role->receiving = receives ? RECEIVING_ON : RECEIVING_OFF;
    return KISH_OK;
}

kish_result kish_set_shadow_caster_max_cascade(kish_engine* engine, kish_node node, uint32_t cascade) {
    Role* role = change_role(engine, node);
    if (!role) return kish_failure(engine);
    role->cascade_count = (uint8_t)(KISH_MIN(cascade, MAX_CASCADES - 1) + 1);
    return KISH_OK;
}

static kish_result make_room(kish_engine* engine, Roles* roles) {
    uint32_t count = engine->nodes.links.capacity;
    if (!KISH_RESIZE(engine, roles->cascade_counts, count)) return kish_failure(engine);
    if (roles->receivers.size >= count * sizeof(float)) return KISH_OK;
    Block block;
    KISH_TRY(kish_take_block(engine, &engine->data, (count / 4 + 1) * sizeof(f32x4), &block));
    kish_return_block(engine, &engine->data, &roles->receivers);
    roles->receivers = block;
    return KISH_OK;
}

kish_result kish_gather_roles(kish_engine* engine, Roles* roles) {
    KISH_TRY(make_room(engine, roles));
    const Node* links = engine->nodes.links.items;
    float* receives = kish_touch_block(&engine->data, roles->receivers);
    uint8_t* cascade_counts = roles->cascade_counts.items;
    receives[0] = 0;
    cascade_counts[0] = MAX_CASCADES;
    for (uint32_t root = 1; root < engine->nodes.links.count; root++) {
        if (links[root].parent || !links[root].generation) continue;
        for (uint32_t node = root; node; node = kish_next_node(links, root, node)) {
            const Role* role = kish_find_attachment(engine, node, &ROLE);
            uint32_t parent = links[node].parent;
            receives[node] = role && role->receiving ? (float)(role->receiving == RECEIVING_ON) : receives[parent];
            cascade_counts[node] = role && role->cascade_count ? role->cascade_count : cascade_counts[parent];
        }
    }
    return KISH_OK;
}

void kish_free_roles(kish_engine* engine, Roles* roles) {
    kish_return_block(engine, &engine->data, &roles->receivers);
    kish_free(engine, roles->cascade_counts.items);
}
