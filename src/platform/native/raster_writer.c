// NumPy's and OpenEXR's files, each of which is a short header and then little-endian numbers.
#include "platform/native/output_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 1000000, NPY_HEADER_SIZE = 128, EXR_HEADER_ROOM = 512, EXR_UINT = 0, EXR_FLOAT = 2 };

static kish_result check_raster(const kish_raster* raster, const char* path, kish_error* error) {
    if (!raster || raster->channels < 1 || raster->channels > 4) {
        return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "a raster has 1 to 4 channels");
    }
    return kish_check_picture(&(kish_picture){raster->width, raster->height, raster->values}, LONGEST_SIDE, path,
                              error);
}

static size_t row_size_of(const kish_raster* raster) {
    return (size_t)raster->width * raster->channels * 4;
}

static kish_result save_and_free(char* file, const char* end, const char* path, kish_error* error) {
    kish_result result = kish_save_file(file, (size_t)(end - file), path, error);
    free(file);
    return result;
}

kish_result kish_save_raster_npy(const kish_raster* raster, const char* path, kish_error* error) {
    static const char MAGIC[] = {'\x93', 'N', 'U', 'M', 'P', 'Y', 1, 0, NPY_HEADER_SIZE - 10, 0};
    kish_result result = check_raster(raster, path, error);
    if (result) return result;
    size_t size = row_size_of(raster) * raster->height;
    char* file = malloc(NPY_HEADER_SIZE + size);
    if (!file) return kish_lack_memory(error, path);
    char depth[16] = "", header[NPY_HEADER_SIZE];
    if (raster->channels > 1) snprintf(depth, sizeof depth, ", %u", raster->channels);
    snprintf(header, sizeof header, "{'descr': '<%c4', 'fortran_order': False, 'shape': (%u, %u%s), }",
             raster->integers ? 'u' : 'f', raster->height, raster->width, depth);
    int room = NPY_HEADER_SIZE - (int)sizeof MAGIC - 1;
    snprintf(mempcpy(file, MAGIC, sizeof MAGIC), (size_t)room + 2, "%-*.*s\n", room, room, header);
    return save_and_free(file, mempcpy(file + NPY_HEADER_SIZE, raster->values, size), path, error);
}

static char* put_attribute(char* out, const char* name, const char* type, const void* value, size_t size) {
    out = stpcpy(stpcpy(out, name) + 1, type) + 1;
    return mempcpy(mempcpy(out, &(uint32_t){(uint32_t)size}, 4), value, size);
}

// The channels go by their names' order, which is the reverse of a pixel's.
static char* put_exr_header(char* out, const kish_raster* raster) {
    static const uint32_t MAGIC_AND_VERSION[] = {20000630, 2};
    char channels[4 * 18 + 1] = {0}, *end = channels;
    for (uint32_t i = raster->channels; i-- > 0;) {
        *end = "RGBAY"[raster->channels > 1 ? i : 4];
        end = mempcpy(end + 2, (uint32_t[]){raster->integers ? EXR_UINT : EXR_FLOAT, 0, 1, 1}, 16);
    }
    uint32_t window[] = {0, 0, raster->width - 1, raster->height - 1};
    out = mempcpy(out, MAGIC_AND_VERSION, sizeof MAGIC_AND_VERSION);
    out = put_attribute(out, "channels", "chlist", channels, (size_t)(end + 1 - channels));
    out = put_attribute(out, "compression", "compression", &(uint8_t){0}, 1);
    out = put_attribute(out, "dataWindow", "box2i", window, sizeof window);
    out = put_attribute(out, "displayWindow", "box2i", window, sizeof window);
    out = put_attribute(out, "lineOrder", "lineOrder", &(uint8_t){0}, 1);
    out = put_attribute(out, "pixelAspectRatio", "float", &(float){1}, 4);
    out = put_attribute(out, "screenWindowCenter", "v2f", (float[2]){0}, 8);
    out = put_attribute(out, "screenWindowWidth", "float", &(float){1}, 4);
    *out = 0;
    return out + 1;
}

kish_result kish_save_raster_exr(const kish_raster* raster, const char* path, kish_error* error) {
    kish_result result = check_raster(raster, path, error);
    if (result) return result;
    size_t row_size = row_size_of(raster);
    char* file = malloc(EXR_HEADER_ROOM + (row_size + 16) * raster->height);
    if (!file) return kish_lack_memory(error, path);
    char* offsets = put_exr_header(file, raster);
    char* out = offsets + (size_t)raster->height * 8;
    for (uint32_t y = 0; y < raster->height; y++) {
        offsets = mempcpy(offsets, &(uint64_t){(uint64_t)(out - file)}, 8);
        out = mempcpy(out, (uint32_t[]){y, (uint32_t)row_size}, 8);
        const char* row = (const char*)raster->values + y * row_size;
        for (size_t channel = raster->channels; channel-- > 0;) {
            for (size_t at = channel * 4; at < row_size; at += raster->channels * 4) out = mempcpy(out, row + at, 4);
        }
    }
    return save_and_free(file, out, path, error);
}
