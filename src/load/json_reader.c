#include "load/json_reader.h"

#include "base/jobs.h"
#include "load/spending.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { USUAL_MEMBERS = 256 };

void kish_fail_load(Load* load, kish_result code) {
    if (!load->result) kish_record_code(load->engine, code);
    kish_check_load(load, code);
}

// NOLINTNEXTLINE(misc-no-recursion): loaders read only a few levels down
static size_t write_path(char* out, size_t capacity, const Json* json) {
    if (!json || !json->parent) return 0;
    size_t length = write_path(out, capacity, json->parent);
    int added = json->key ? snprintf(out + length, capacity - length, "/%s", json->key)
                          : snprintf(out + length, capacity - length, "/%u", kish_index_of(json));
    return KISH_MIN(length + (size_t)added, capacity - 1);
}

void kish_fail_at(Load* load, const Json* json, kish_result code, const char* format, ...) {
    if (load->result) return;
    char path[256] = "";
    write_path(path, sizeof path, json);
    kish_error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    kish_record_formatted(load->engine, code, "%s%s%s", path, *path ? ": " : "", cause.message);
    load->result = code;
}

bool kish_check_made(Load* load, uint64_t id) {
    return kish_check_load(load, id || load->result ? KISH_OK : kish_failure(load->engine));
}

bool kish_check_at(Load* load, const Json* json, kish_result result) {
    kish_result code = result == KISH_ERROR_INVALID_ARGUMENT ? KISH_ERROR_MALFORMED : result;
    if (!result) return !load->result;
    // The message starts with the file's name, which is about to be put in front again.
    const char* message = kish_get_error(load->engine)->message;
    size_t skipped = KISH_MIN(strlen(load->path) + strlen(": "), strlen(message));
    KISH_FAIL_AT(load, json, code, "%s", message + skipped);
    return false;
}

bool kish_parse_ahead(Load* load, const void* text, size_t size) {
    enum { BYTES_WORTH_A_FRAME = 1 << 15 };
    if (!kish_has_threads() || load->awaited || load->parsed || size < BYTES_WORTH_A_FRAME) return false;
    load->parsed = kish_request(load, kish_start_json_parsing, NULL, NULL, text, size);
    load->stage--;
    return true;
}

// If a worker has failed at it, parsing it again names the cause.
const Json* kish_read_json(Load* load, const void* text, size_t size) {
    if (kish_has_threads() && load->parsed && !load->parsed->bytes) load->parsed = NULL;
    if (kish_has_threads() && load->parsed) {
        load->json = (Json*)load->parsed->bytes;
    } else {
        load->json = load->result ? NULL : kish_parse_json(load->engine, text, size);
    }
    if (!load->json && !load->result) load->result = kish_failure(load->engine);
    return kish_read_value(load, load->json, NULL, JSON_OBJECT);
}

const Json* kish_peek_member(const Json* object, const char* key) {
    // Of two with one key the last counts, as glTF asks and as a browser's parser has it.
    for (uint32_t i = object && object->type == JSON_OBJECT && key ? object->count : 0; i--;) {
        const Json* member = &object->items[i];
        if (strcmp(member->key, key) == 0) return member->type == JSON_NULL ? NULL : member;
    }
    return NULL;
}

const Json* kish_find_member(Load* load, const Json* object, const char* key) {
    if (!object || !key || load->result) return load->result ? NULL : object;
    if (object->type != JSON_OBJECT) {
        KISH_MALFORMED(load, object, "it must be an object");
        return NULL;
    }
    // Any number of links may lead to one object.
    if (object->count > USUAL_MEMBERS &&
        !kish_spend(load, object, KISH_LIMIT_DECODED_BYTES, (uint64_t)object->count * sizeof(Json)))
        return NULL;
    return kish_peek_member(object, key);
}

const Json* kish_require(Load* load, const Json* object, const char* key) {
    if (object && !kish_find_member(load, object, key)) KISH_MALFORMED(load, object, "\"%s\" is missing", key);
    return object;
}

const Json* kish_read_value(Load* load, const Json* object, const char* key, JsonType type) {
    static const char* const TYPE_NAMES[] = {"null", "true or false", "a number", "a string", "an array", "an object"};
    const Json* value = kish_find_member(load, object, key);
    if (!value || value->type == type) return value;
    KISH_MALFORMED(load, value, "it must be %s", TYPE_NAMES[type]);
    return NULL;
}

const char* kish_read_string(Load* load, const Json* object, const char* key) {
    const Json* value = kish_read_value(load, object, key, JSON_STRING);
    return value ? value->string : NULL;
}

bool kish_read_bool(Load* load, const Json* object, const char* key) {
    const Json* value = kish_read_value(load, object, key, JSON_BOOLEAN);
    return value && value->number != 0;
}

float kish_read_float(Load* load, const Json* object, const char* key, float absent) {
    const Json* value = kish_read_value(load, object, key, JSON_NUMBER);
    double number = value ? value->number : 0;
    // Exporters write "no limit" as the largest float, rounded either way, or as the largest double.
    if (value && (fabs(number) < 3.41e38 || number > 1e308))
        return (float)KISH_CLAMP(number, -(double)FLT_MAX, (double)FLT_MAX);
    if (value) KISH_MALFORMED(load, value, "%g is too large", number);
    return absent;
}

uint32_t kish_read_uint(Load* load, const Json* object, const char* key, uint32_t absent) {
    const Json* value = kish_read_value(load, object, key, JSON_NUMBER);
    if (!value) return absent;
    double number = value->number;
    if (number >= 0 && number <= UINT32_MAX && (uint32_t)number == number) return (uint32_t)number;
    KISH_MALFORMED(load, value, "%.15g is not a whole number from 0 to %u", number, UINT32_MAX);
    return absent;
}

bool kish_read_floats(Load* load, const Json* object, const char* key, float* values, uint32_t count) {
    const Json* array = kish_read_value(load, object, key, JSON_ARRAY);
    if (array && array->count != count)
        KISH_MALFORMED(load, array, "it must hold %u numbers, not %u", count, array->count);
    if (!array || load->result) return false;
    for (uint32_t i = 0; i < count; i++) values[i] = kish_read_float(load, &array->items[i], NULL, 0);
    return true;
}

uint32_t kish_read_choice(Load* load, const Json* object, const char* key, const char* names, uint32_t absent) {
    const Json* value = kish_read_value(load, object, key, JSON_STRING);
    if (!value) return absent;
    for (uint32_t choice = 0; *names; choice++, names += strlen(names) + 1) {
        if (strcmp(names, value->string) == 0) return choice;
    }
    KISH_MALFORMED(load, value, "\"%s\" is not a known value", value->string);
    return absent;
}

const Json* kish_read_link(Load* load, const Json* object, const char* key, const Json* array) {
    const Json* value = kish_find_member(load, object, key);
    uint32_t index = kish_read_uint(load, value, NULL, 0);
    if (!value) return NULL;
    if (array && index < array->count) return kish_read_value(load, &array->items[index], NULL, JSON_OBJECT);
    KISH_MALFORMED(load, value, "the index %u is out of range: there are %u", index, kish_count_of(array));
    return NULL;
}
