#include "animation/posed.h"

#include "animation/words.h"

Box kish_posed_box(kish_engine* engine, uint32_t node) {
    const NodeContent* content = &engine->nodes.contents.items[node];
    Attachment* attachment = kish_deformer_of(content);
    if (!attachment || attachment->variant & VARIANT_BAKED) return content->box;
    kish_type_of(attachment)->update_box(engine, attachment);
    const Deformer* deformer = (const Deformer*)attachment;
    Box reach = kish_morph_reach(deformer->targets, deformer->weights);
    if (!deformer->skeleton) return (Box){content->box.center + reach.center, content->box.extent + reach.extent};
    return kish_skinned_box(deformer->influences, kish_data_of(engine, deformer->skeleton->block), &reach);
}
