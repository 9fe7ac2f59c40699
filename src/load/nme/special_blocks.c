// The blocks whose code depends on more than their inputs' values.
#include "load/babylon/babylon.h"
#include "load/nme/nme.h"

void kish_nme_emit_transform(Nme* nme, NmeBlock* block) {
    Load* load = &nme->load;
    kish_nme_write(nme, block,
                   "let @self_in=vec4f(@vector.xy,select(@vector.z,@complementZ,(@vector_length<3)),"
                   "select(@vector.w,@complementW,(@vector_length<4)));");
    if (kish_read_float(load, block->json, "complementW", 1) != 0) {
        kish_nme_write(nme, block, "@transform*@self_in");
    } else if (block->links[1].block->from == SPACE_LOCAL) {
        kish_nme_write(nme, block, "vec4f(graph_turn(@transform,@self_in.xyz,true),0)");
    } else {
        kish_nme_write(nme, block, "vec4f(graph_turn(@transform,@self_in.xyz,false),0)");
    }
}

// Shadows, picking and fog work from the place in the world, so that is what a graph that moves vertices must give.
void kish_nme_emit_vertex_output(Nme* nme, NmeBlock* block) {
    const NmeBlock* source = block->links[0].block;
    if (source->to == SPACE_CLIP) return;
    nme->program.moves_vertices = true;
    const NmeBlock* matrix = kish_nme_is(source, "Transform") ? source->links[1].block : NULL;
    if (matrix && matrix->to == SPACE_CLIP && matrix->from == SPACE_WORLD) {
        kish_nme_write(nme, source, "position=@self_in.xyz/@self_in.w;");
    } else if (matrix && matrix->to == SPACE_CLIP && matrix->from == SPACE_LOCAL) {
        kish_nme_write(nme, source, "position=@self_in*world/@self_in.w;");
    } else {
        nme->program.needs |= NEEDS_INVERSE;
        kish_nme_write(nme, block,
                       "let @self=graph_inverse(frame.view_projection)*@vector;position=@self.xyz/@self.w;");
    }
}

void kish_nme_emit_gradient(Nme* nme, NmeBlock* block) {
    enum { MAX_STEPS = 256 };
    Load* load = &nme->load;
    Text* text = kish_nme_text(nme);
    const Json* steps = kish_read_value(load, block->json, "colorSteps", JSON_ARRAY);
    if (kish_count_of(steps) > MAX_STEPS)
        KISH_FAIL_AT(load, steps, KISH_ERROR_LIMIT, "it may have %d steps", MAX_STEPS);
    kish_nme_write(nme, block, "var @self=vec3f();");
    float before = 0;
    for (uint32_t i = 0; i < kish_count_of(steps) && !load->result; i++) {
        const Json* step = kish_read_value(load, &steps->items[i], NULL, JSON_OBJECT);
        const Json* color = kish_read_value(load, step, "color", JSON_OBJECT);
        float at = kish_read_float(load, step, "step", 0);
        kish_write_text(text, "{let span=vec2f(");
        kish_nme_write_floats(text, (float[]){before, at}, 2);
        kish_write_text(text, ");let tint=vec3f(");
        kish_nme_write_floats(text,
                              (float[]){kish_read_float(load, color, "r", 0), kish_read_float(load, color, "g", 0),
                                        kish_read_float(load, color, "b", 0)},
                              3);
        kish_nme_write(nme, block,
                       i ? ");@self=mix(@self,tint,saturate((@gradient.x-span.x)/(span.y-span.x)));}"
                         : ");@self=tint;}");
        before = at;
    }
}

void kish_nme_emit_attribute_test(Nme* nme, NmeBlock* block) {
    // For each "attributeType". The first asks for nothing.
    static const Attribute ATTRIBUTES[] = {ATTRIBUTE_POSITION, ATTRIBUTE_NORMAL, ATTRIBUTE_TANGENT, ATTRIBUTE_COLOR,
                                           ATTRIBUTE_UV0,      ATTRIBUTE_UV1,    ATTRIBUTE_UV2,     ATTRIBUTE_UV3};
    uint32_t chosen = kish_read_uint(&nme->load, block->json, "attributeType", 0);
    AttributeSet bit = chosen < KISH_COUNT(ATTRIBUTES) ? 1U << ATTRIBUTES[chosen] : 0;
    nme->program.attributes |= bit;
    kish_write_text(kish_nme_text(nme), "let n%u_bit=%uu;", block->stages[nme->stage].self.id, bit);
    kish_nme_write(nme, block, "select(@fallback,@input,(GRAPH_ATTRIBUTES&@self_bit)!=0)");
}

// Only the one that was showing in the editor is read.
void kish_nme_emit_debug(Nme* nme, NmeBlock* block) {
    bool shows =
        kish_babylon_flag(&nme->load, block->json, "isActive", false) && kish_nme_read_late(nme, block, "debug", 'v');
    kish_nme_write(nme, block,
                   shows ? "vec4f(@debug.rgb,select(1,@debug.a,@renderAlpha&&@debug_length==4))" : "vec4f()");
}

void kish_nme_emit_loop(Nme* nme, NmeBlock* block) {
    enum { MAX_NESTED = 4, MAX_ROUNDS = 16384 };
    Load* load = &nme->load;
    bool uneven = block->links[1].block;
    uint32_t count = uneven ? MAX_ITERATIONS : kish_read_uint(load, block->json, "iterations", 4);
    if (count > MAX_ITERATIONS || nme->open_loops == MAX_NESTED) {
        KISH_FAIL_AT(load, block->json, KISH_ERROR_LIMIT, "loops may have %d iterations, and lie %d deep",
                     MAX_ITERATIONS, MAX_NESTED);
    }
    uint32_t id = block->stages[nme->stage].self.id;
    // Iterations multiply, and a shader that runs for too long costs the device.
    const Nest around = nme->nests[nme->stage];
    Nest nest = around.outermost ? around : (Nest){id, 1};
    if (!uneven) nest.rounds *= count;
    if (nest.rounds > MAX_ROUNDS)
        KISH_FAIL_AT(load, block->json, KISH_ERROR_LIMIT, "loops inside each other may have %d iterations in all",
                     MAX_ROUNDS);
    if (!around.outermost) kish_nme_write(nme, block, "var @self_rounds=0;");
    kish_nme_write(nme, block, "var @self=@input;var @self_index=0.;");
    kish_write_text(kish_nme_text(nme), "for(;n%u_index<%u;n%u_index+=1){", id, count, id);
    kish_write_text(kish_nme_text(nme), "n%u_rounds+=1;", nest.outermost);
    if (uneven) {
        kish_write_text(kish_nme_text(nme), "if n%u_rounds>%d{break;}", nest.outermost, 2 * MAX_ROUNDS);
        kish_nme_write(nme, block, "if @self_index+1>@iterations{break;}");
    }
    uint64_t loaded_vectors = nme->loaded_vectors[nme->stage];
    nme->nests[nme->stage] = nest;
    nme->open_loops++;
    nme->uneven_loops += uneven;
    for (NmeBlock* write = block->next_write; write && !load->result; write = write->next_write) {
        if (kish_nme_link(nme, kish_find_member(load, write->json, "id"))) kish_nme_emit(nme, write);
    }
    nme->nests[nme->stage] = around;
    nme->open_loops--;
    nme->uneven_loops -= uneven;
    kish_write_text(kish_nme_text(nme), "}");
    // What was declared inside is out of reach now.
    nme->loaded_vectors[nme->stage] = loaded_vectors;
    for (uint32_t i = 0; i < nme->block_count; i++) {
        Value* self = &nme->blocks[i].stages[nme->stage].self;
        if (self->id > id) self->id = 0;
    }
    for (Crossing* each = nme->crossings; each < nme->crossings + nme->crossing_count; each++) {
        if (each->value.id > id) each->value.id = 0;
    }
}

void kish_nme_emit_storage(Nme* nme, NmeBlock* block) {
    const NmeBlock* loop = block->links[0].block;
    Value* self = &block->stages[nme->stage].self;
    if (!loop) {
        KISH_MALFORMED(&nme->load, block->json, "its input \"loopID\" must be linked");
    } else if (kish_nme_is(block, "StorageRead")) {
        self->type = loop->stages[nme->stage].self.type;
        kish_nme_write(nme, block, "@loopID");
    } else if (self->type == loop->stages[nme->stage].self.type) {
        kish_nme_write(nme, block, "@loopID=@value;");
    } else {
        KISH_MALFORMED(&nme->load, block->links[1].json, "it must have the type of its loop's input");
    }
}
