// Finding things by their ids, and keeping what the load has made.
#include "load/babylon/babylon.h"

#include <string.h>

uint64_t kish_babylon_key(IdKind kind, const Json* id) {
    uint64_t key = (uint64_t)kind << 8 | id->type;
    if (id->type != JSON_STRING) return kish_hash(key, &id->number, sizeof id->number);
    size_t length = strlen(id->string), whole = length / 4 * 4;
    char tail[4] = "";
    memcpy(tail, id->string + whole, length - whole);
    return kish_hash(kish_hash(key, id->string, whole), tail, sizeof tail);
}

static CacheEntry* look_up(Babylon* babylon, uint64_t key) {
    Load* load = &babylon->load;
    CacheEntry* entry = load->result ? NULL : kish_look_up(load->engine, &babylon->ids, key);
    return kish_check_made(load, entry != NULL) ? entry : NULL;
}

void kish_babylon_put(Babylon* babylon, uint64_t key, void* thing) {
    CacheEntry* entry = look_up(babylon, key);
    if (entry) kish_fill_entry(&babylon->ids, entry, thing, NULL);
}

void* kish_babylon_get(Babylon* babylon, uint64_t key) {
    const CacheEntry* entry = look_up(babylon, key);
    return entry ? entry->object : NULL;
}

static bool is_id(Load* load, const Json* id) {
    if (!id || id->type == JSON_NULL) return false;
    if (id->type != JSON_STRING && id->type != JSON_NUMBER) KISH_MALFORMED(load, id, "it must be a string or a number");
    return !load->result;
}

void kish_babylon_register(Babylon* babylon, IdKind kind, const Json* json, void* thing) {
    for (int i = 0; i < 2; i++) {
        const Json* id = kish_find_member(&babylon->load, json, i ? "uniqueId" : "id");
        if (is_id(&babylon->load, id)) kish_babylon_put(babylon, kish_babylon_key(kind, id), thing);
    }
}

void* kish_babylon_find(Babylon* babylon, IdKind kind, const Json* id) {
    return is_id(&babylon->load, id) ? kish_babylon_get(babylon, kish_babylon_key(kind, id)) : NULL;
}

void* kish_babylon_follow(Babylon* babylon, IdKind kind, const Json* json, const char* unique_key, const char* key) {
    void* thing = kish_babylon_find(babylon, kind, kish_find_member(&babylon->load, json, unique_key));
    return thing ? thing : kish_babylon_find(babylon, kind, kish_find_member(&babylon->load, json, key));
}

bool kish_babylon_own(Babylon* babylon, const Json* json, uint64_t id) {
    Load* load = &babylon->load;
    Object* object = kish_find(load->engine, NULL, id);
    Object** claim = object ? KISH_PUSH(load->engine, babylon->made) : NULL;
    if (claim) *claim = object;
    if (!claim) kish_disown(load->engine, object);
    return kish_check_at(load, json, claim || load->result ? KISH_OK : kish_failure(load->engine));
}
