// platform/jolt.h from the scripts of this folder.
#include "base/error.h"
#include "platform/jolt.h"

#define DECLARE(Result, name, parameters) Result kish_js_jolt_##name parameters;
JOLT_FUNCTIONS(DECLARE)
// On failure it writes the browser's words.
bool kish_js_load_jolt(char* flaw);

_Static_assert(JOLT_FLAW_SIZE == 200 && JOLT_CONTACTS_A_BODY == 8 && JOLT_SCALED == 8 && JOLT_WAKE_AROUND == 6 &&
                   sizeof(BodyPose) == 32 && sizeof(JoltChild) == 32 && sizeof(JoltContact) == 40 &&
                   offsetof(JoltWorldDef, add_contact) == 24 && offsetof(JoltShapeDef, indices) == 32 &&
                   offsetof(JoltMeasures, size) == 52 && offsetof(JoltBodyDef, is_trigger) == 108 &&
                   offsetof(JoltBodyDef, reports) == 113 && offsetof(JoltBodyState, is_awake) == 52 &&
                   offsetof(JoltJointDef, limits) == 84 && offsetof(JoltQuery, reach) == 48 &&
                   offsetof(JoltHit, triangle) == 44 && offsetof(JoltCharacterDef, foot_depth) == 32 &&
                   offsetof(JoltWalk, seconds) == 60 && offsetof(JoltGround, velocity) == 20,
               "the scripts have these numbers");

const Jolt* kish_load_jolt(kish_engine* engine) {
#define ENTRY(Result, name, parameters) kish_js_jolt_##name,
    static const Jolt JOLT = {JOLT_FUNCTIONS(ENTRY)};
    char flaw[JOLT_FLAW_SIZE];
    if (kish_js_load_jolt(flaw)) return &JOLT;
    kish_record(engine, KISH_ERROR_IO, flaw);
    return NULL;
}
