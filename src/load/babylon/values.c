#include "load/babylon/babylon.h"

#include <float.h>

float kish_babylon_number(Load* load, const Json* object, const char* key, float absent) {
    const Json* value = kish_find_member(load, object, key);
    if (value && value->type != JSON_BOOLEAN) value = kish_read_value(load, value, NULL, JSON_NUMBER);
    return value ? (float)KISH_CLAMP(value->number, (double)-FLT_MAX, (double)FLT_MAX) : absent;
}

bool kish_babylon_flag(Load* load, const Json* object, const char* key, bool absent) {
    const Json* value = kish_find_member(load, object, key);
    if (value && value->type != JSON_NUMBER) value = kish_read_value(load, value, NULL, JSON_BOOLEAN);
    return value ? value->number != 0 : absent;
}

const Json* kish_babylon_array(Load* load, const Json* object, const char* key) {
    const Json* array = kish_find_member(load, object, key);
    bool is_typed = array && array->type == JSON_OBJECT && kish_find_member(load, array, "0");
    return is_typed ? array : kish_read_value(load, array, NULL, JSON_ARRAY);
}

bool kish_babylon_vector(Load* load, const Json* object, const char* key, float* values, uint32_t count) {
    const Json* array = kish_babylon_array(load, object, key);
    if (!kish_count_of(array)) return false;
    if (array->count < count) KISH_MALFORMED(load, array, "it must hold %u numbers, not %u", count, array->count);
    for (uint32_t i = 0; i < count && !load->result; i++) values[i] = kish_read_float(load, &array->items[i], NULL, 0);
    return !load->result;
}

kish_transform kish_babylon_transform(Load* load, const Json* json) {
    float position[3] = {0}, scaling[] = {1, 1, 1}, turn[4] = {0};
    kish_babylon_vector(load, json, "position", position, 3);
    kish_babylon_vector(load, json, "scaling", scaling, 3);
    bool is_quaternion = kish_babylon_vector(load, json, "rotationQuaternion", turn, 4);
    if (!is_quaternion) kish_babylon_vector(load, json, "rotation", turn, 3);
    return (kish_transform){{position[0], position[1], position[2]},
                            is_quaternion ? (kish_quat){turn[0], turn[1], turn[2], turn[3]}
                                          : kish_quat_from_euler(turn[0], turn[1], turn[2]),
                            {scaling[0], scaling[1], scaling[2]}};
}

const Json* kish_babylon_objects(Load* load, const Json* object, const char* key) {
    const Json* array = kish_read_value(load, object, key, JSON_ARRAY);
    KISH_EACH(item, array) kish_read_value(load, item, NULL, JSON_OBJECT);
    return load->result ? NULL : array;
}
