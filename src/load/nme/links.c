// Joining the blocks that the outputs rest on, and finding which stage can run each. Other blocks are never read.
#include "load/nme/nme.h"

#include <string.h>

// NOLINTBEGIN(misc-no-recursion): no deeper than MAX_DEPTH

static CacheEntry* entry_of(Nme* nme, const Json* id) {
    Load* load = &nme->load;
    if (!kish_read_value(load, id, NULL, JSON_NUMBER)) return NULL;
    CacheEntry* entry = kish_look_up(load->engine, &nme->blocks_by_id, kish_hash(1, &id->number, sizeof id->number));
    if (!entry) kish_check_made(load, 0);
    return entry;
}

static void keep(void* block) {
    (void)block;
}

static const BlockType* type_of(Nme* nme, const Json* json) {
    const char* name = kish_read_string(&nme->load, kish_require(&nme->load, json, "customType"), "customType");
    return name ? kish_nme_find_type(name) : NULL;
}

// Nothing links to a block that writes to a loop, so the loop has to know it.
static void note_write(Nme* nme, NmeBlock* write) {
    Load* load = &nme->load;
    const Json* ports = kish_read_value(load, write->json, "inputs", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(ports); i++) {
        const Json* port = kish_read_value(load, &ports->items[i], NULL, JSON_OBJECT);
        const char* output = kish_read_string(load, port, "targetConnectionName");
        if (!output || strcmp(output, "loopID") != 0) continue;
        const CacheEntry* entry = entry_of(nme, kish_find_member(load, port, "targetBlockId"));
        NmeBlock* loop = entry ? entry->object : NULL;
        if (!loop || type_of(nme, loop->json) != kish_nme_find_type("Loop")) return;
        write->next_write = loop->next_write;
        loop->next_write = write;
        return;
    }
}

void kish_nme_index_blocks(Nme* nme, const Json* blocks) {
    Load* load = &nme->load;
    if (kish_count_of(blocks) > MAX_BLOCKS)
        KISH_FAIL_AT(load, blocks, KISH_ERROR_LIMIT, "a graph may have %d blocks", MAX_BLOCKS);
    nme->block_count = kish_count_of(blocks);
    nme->blocks = kish_keep_for(load, nme->block_count, sizeof *nme->blocks);
    for (uint32_t i = 0; i < nme->block_count && !load->result; i++) {
        const Json* json = nme->blocks[i].json = kish_read_value(load, &blocks->items[i], NULL, JSON_OBJECT);
        if (!json) KISH_MALFORMED(load, &blocks->items[i], "it must be a block");
        const Json* id = kish_find_member(load, kish_require(load, json, "id"), "id");
        CacheEntry* entry = entry_of(nme, id);
        if (entry && entry->object) KISH_MALFORMED(load, id, "another block has this id");
        if (entry && !load->result) kish_fill_entry(&nme->blocks_by_id, entry, &nme->blocks[i], keep);
    }
    for (uint32_t i = nme->block_count; i-- > 0 && !load->result;) {
        const char* name = kish_read_string(load, nme->blocks[i].json, "customType");
        if (name && strstr(name, "StorageWrite")) note_write(nme, &nme->blocks[i]);
    }
}

bool kish_nme_is(const NmeBlock* block, const char* type) {
    return block && strcmp(block->type->name, type) == 0;
}

static Link follow(Nme* nme, const Json* json, const Json* id, const char* output) {
    Load* load = &nme->load;
    NmeBlock* source = kish_nme_link(nme, id);
    if (!source || !output) return (Link){0};
    Port port;
    if (kish_nme_find_port(source->type->outputs, output, strlen(output), &port) < 0) {
        KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "the output \"%.80s\" of a %sBlock is not supported", output,
                     source->type->name);
        return (Link){0};
    }
    if (port.type != '>') return (Link){source, json, port.name};
    Link onward = source->links[kish_nme_find_port(source->type->inputs, port.code, port.code_length, &(Port){0})];
    if (!onward.block)
        KISH_MALFORMED(load, source->json, "its input \"%.*s\" must be linked", (int)port.code_length, port.code);
    return (Link){onward.block, json, onward.output};
}

static void link_port(Nme* nme, NmeBlock* block, const Json* json) {
    Load* load = &nme->load;
    const Json* id = kish_find_member(load, json, "targetBlockId");
    if (!id) return;
    const char* name = kish_read_string(load, json, "inputName");
    if (!name) name = kish_read_string(load, kish_require(load, json, "name"), "name");
    const char* output =
        kish_read_string(load, kish_require(load, json, "targetConnectionName"), "targetConnectionName");
    if (!name || !output) return;
    Port port;
    int index = kish_nme_find_port(block->type->inputs, name, strlen(name), &port);
    if (index >= 0 && !strchr("fbps", port.type)) {
        block->links[index] = follow(nme, json, id, output);
    } else {
        KISH_FAIL_AT(load, json, KISH_ERROR_UNSUPPORTED, "the input \"%.80s\" of a %sBlock is not supported", name,
                     block->type->name);
    }
}

// So that a graph which only projects its mesh is known to leave it in its box.
static void find_spaces(Nme* nme, NmeBlock* block) {
    const NmeBlock *first = block->links[0].block, *second = block->links[1].block;
    if (!first || !second) return;
    if (kish_nme_is(block, "Multiply") && second->from && second->to == first->from) {
        block->from = second->from;
        block->to = first->to;
    } else if (kish_nme_is(block, "Transform") && !first->from && first->to && first->to == second->from &&
               kish_read_float(&nme->load, block->json, "complementW", 1) == 1) {
        block->to = second->to;
    }
}

static void survey(Nme* nme, NmeBlock* block) {
    enum { TARGET_VERTEX = 1 };
    const BlockType* type = block->type;
    block->varies = type->traits & (VARIES | PER_PIXEL | SAMPLES);
    block->per_vertex = type->traits & PER_VERTEX ||
                        (!block->varies && kish_read_float(&nme->load, block->json, "target", 0) == TARGET_VERTEX);
    const char* ports = type->inputs;
    Port port;
    for (const Link* link = block->links; kish_nme_next_port(&ports, &port); link++) {
        if (port.type == '-' || !link->block || !link->block->varies) continue;
        block->varies = true;
        block->per_vertex &= link->block->per_vertex;
    }
    nme->has_pbr |= type->needs & NEEDS_PBR;
    if (kish_nme_is(block, "Input")) kish_nme_survey_input(nme, block);
    find_spaces(nme, block);
}

NmeBlock* kish_nme_link(Nme* nme, const Json* id) {
    Load* load = &nme->load;
    const CacheEntry* entry = entry_of(nme, id);
    if (!entry) return NULL;
    NmeBlock* block = entry->object;
    if (!block) {
        KISH_MALFORMED(load, id, "no block has this id");
        return NULL;
    }
    if (block->is_linked) return block;
    if (block->type) KISH_FAIL_AT(load, id, KISH_ERROR_CYCLE, "the %sBlock depends on itself", block->type->name);
    if (nme->depth == MAX_DEPTH) KISH_FAIL_AT(load, id, KISH_ERROR_LIMIT, "a chain may have %d blocks", MAX_DEPTH);
    if (load->result) return NULL;
    block->type = type_of(nme, block->json);
    if (!block->type && !load->result) {
        KISH_FAIL_AT(load, block->json, KISH_ERROR_UNSUPPORTED, "the block \"%.80s\" is not supported",
                     kish_read_string(load, block->json, "customType"));
    }
    if (!block->type) return NULL;

    nme->depth++;
    const Json* ports = kish_read_value(load, block->json, "inputs", JSON_ARRAY);
    for (uint32_t i = 0; i < kish_count_of(ports); i++)
        link_port(nme, block, kish_read_value(load, &ports->items[i], NULL, JSON_OBJECT));
    if (kish_nme_is(block, "NodeMaterialTeleportOut")) {
        const Json* entry_point = kish_find_member(load, kish_require(load, block->json, "entryPoint"), "entryPoint");
        block->links[0] = follow(nme, entry_point, entry_point, "output");
    }
    nme->depth--;
    if (load->result) return NULL;
    survey(nme, block);
    block->is_linked = true;
    return block;
}

// NOLINTEND(misc-no-recursion)
