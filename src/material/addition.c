#include "material/addition.h"

void* kish_create_addition(kish_engine* engine, const ObjectType* type, size_t size,
                           void (*describe)(Recipe* recipe, const MaterialAddition* addition)) {
    MaterialAddition* addition = kish_adopt(kish_create_object(engine, type, size));
    if (!addition) return NULL;
    addition->describe = describe;
    return addition;
}

void kish_finish_addition(kish_engine* engine, void* addition) {
    kish_release(engine, ((MaterialAddition*)addition)->next);
}

static MaterialAddition** link_to(Material* material, const MaterialAddition* addition) {
    MaterialAddition** link = &material->additions;
    while (*link != addition) link = &(*link)->next;
    return link;
}

static void take_out(Material* material, MaterialAddition* addition) {
    if (!addition) return;
    *link_to(material, addition) = addition->next;
    addition->next = NULL;
}

static void put_in(Material* material, MaterialAddition* addition, const MaterialAddition* before) {
    if (!addition) return;
    MaterialAddition** link = link_to(material, before);
    addition->next = *link;
    *link = addition;
}

kish_result kish_replace_addition(kish_engine* engine, Material* material, const void* def, MaterialAddition* old,
                                  MaterialAddition* added, const MaterialAddition* before) {
    const MaterialAddition* after_old = old ? old->next : NULL;
    put_in(material, added, before);
    take_out(material, old);
    kish_result result = material->kind->defaults
                             ? kish_update_material(engine, material, def)
                             : KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "a view follows its source; change that");
    if (result) {
        take_out(material, added);
        put_in(material, old, after_old);
    }
    kish_release(engine, result ? added : old);
    return result;
}
