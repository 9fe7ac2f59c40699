// PlayCanvas's SOG, versions 1 to 3: a meta.json and lossless images, in a folder or a ZIP archive.
#include "load/splat/splat_load.h"
#include "load/unpack.h"
#include "platform/image_pixels.h"

enum { LOW_MEANS, HIGH_MEANS, SCALES, ROTATIONS, COLORS, CENTROIDS, LABELS, IMAGE_COUNT };
enum { CENTROIDS_A_ROW = 64, FIRST_MODE = 252, FULL_OPACITY = 204 };

typedef struct Sog {
    const Fetch* files; // NULL unless it is zipped
    const Json* names[IMAGE_COUNT];
    const Fetch* images[IMAGE_COUNT];
    uint32_t version, count, degree;
    float least[3], most[3]; // of the positions' logarithms
    // What each byte stands for.
    float scales[3][256];
    uint8_t colors[4][256], harmonics[256];
} Sog;

static void unzip(SplatLoad* splats) {
    Load* load = &splats->load;
    if (load->file->bytes[0] == 'P') ((Sog*)splats->state)->files = kish_request_unzipped(load);
}

static const Json* read_part(Load* load, Sog* sog, const char* key, uint32_t first_image, uint32_t image_count) {
    const Json* part = kish_read_value(load, kish_require(load, load->json, key), key, JSON_OBJECT);
    const Json* files = kish_read_value(load, kish_require(load, part, "files"), "files", JSON_ARRAY);
    if (files && files->count != image_count) KISH_MALFORMED(load, files, "it must name %u files", image_count);
    for (uint32_t i = 0; files && i < image_count && !load->result; i++) {
        if (files->items[i].type != JSON_STRING) KISH_MALFORMED(load, &files->items[i], "it must be a string");
        sog->names[first_image + i] = &files->items[i];
    }
    return part;
}

// A codebook from version 2 on, and a range for each of `channels` before it; 0 of those is one bare number.
static void read_values(Load* load, const Sog* sog, const Json* part, uint32_t channels, float values[4][256]) {
    if (sog->version > 1) {
        const Json* book = kish_read_value(load, kish_require(load, part, "codebook"), "codebook", JSON_ARRAY);
        for (uint32_t i = 0; i < 256; i++) {
            float value = i < kish_count_of(book) ? kish_read_float(load, &book->items[i], NULL, 0) : 0;
            for (int channel = 0; channel < 4; channel++) values[channel][i] = value;
        }
        return;
    }
    float ends[2][4] = {0};
    for (int end = 0; end < 2; end++) {
        const char* key = end ? "maxs" : "mins";
        if (channels) kish_read_floats(load, kish_require(load, part, key), key, ends[end], channels);
        if (!channels) ends[end][0] = kish_read_float(load, kish_require(load, part, key), key, 0);
    }
    for (int channel = 0; channel < 4; channel++) {
        for (int i = 0; i < 256; i++)
            values[channel][i] = ends[0][channel] + (ends[1][channel] - ends[0][channel]) * (float)i / 255;
    }
}

// Version 1 has its counts in arrays.
static uint32_t read_shape(Load* load, const Json* part, uint32_t place) {
    const Json* shape = kish_read_value(load, kish_require(load, part, "shape"), "shape", JSON_ARRAY);
    if (shape && shape->count <= place) KISH_MALFORMED(load, shape, "it is too short");
    return shape && !load->result ? kish_read_uint(load, &shape->items[place], NULL, 0) : 0;
}

static bool has_model(Load* load, const char* name) {
    const char* model = kish_read_string(load, load->json, "model");
    return model && strcmp(model, name) == 0;
}

// Version 3 goes beyond 1, which a renderer may clamp.
static float opacity_of(const Sog* sog, int byte, float logit) {
    if (sog->version == 1) return kish_sigmoid(logit);
    return sog->version == 2 ? (float)byte / 255 : (float)(byte * byte) / (FULL_OPACITY * FULL_OPACITY);
}

static void read_tables(Load* load, Sog* sog) {
    float values[4][256];
    read_values(load, sog, read_part(load, sog, "scales", SCALES, 1), 3, values);
    for (int i = 0; i < 3 * 256; i++) sog->scales[i / 256][i % 256] = expf(values[i / 256][i % 256]);
    if (has_model(load, "2dgs")) memset(sog->scales[2], 0, sizeof sog->scales[2]);

    read_values(load, sog, read_part(load, sog, "sh0", COLORS, 1), 4, values);
    for (int i = 0; i < 256; i++) {
        for (int channel = 0; channel < 3; channel++)
            sog->colors[channel][i] = kish_base_color_byte(values[channel][i]);
        sog->colors[3][i] = kish_unit_to_byte(opacity_of(sog, i, values[3][i]));
    }

    if (!kish_find_member(load, load->json, "shN")) return;
    read_values(load, sog, read_part(load, sog, "shN", CENTROIDS, 2), 0, values);
    for (int i = 0; i < 256; i++) sog->harmonics[i] = kish_signed_to_byte(values[0][i]);
}

static void read_meta(SplatLoad* splats) {
    Load* load = &splats->load;
    Sog* sog = splats->state;
    size_t size = load->file->size;
    const uint8_t* meta = sog->files ? kish_find_unzipped(load, sog->files, "meta.json", &size) : load->file->bytes;
    if (!meta) return;
    const Json* json = kish_read_json(load, meta, size);
    sog->version = kish_read_uint(load, json, "version", 1);
    if (sog->version < 1 || sog->version > 3)
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "SOG version %u is not 1, 2 or 3", sog->version);
    const Json* means = read_part(load, sog, "means", LOW_MEANS, 2);
    kish_read_floats(load, kish_require(load, means, "mins"), "mins", sog->least, 3);
    kish_read_floats(load, kish_require(load, means, "maxs"), "maxs", sog->most, 3);
    sog->count = sog->version > 1 ? kish_read_uint(load, kish_require(load, json, "count"), "count", 0)
                                  : read_shape(load, means, 0);
    read_part(load, sog, "quats", ROTATIONS, 1);
    read_tables(load, sog);
    if (!kish_admit_splats(load, sog->count, 0)) return;

    for (int i = 0; i < IMAGE_COUNT && sog->names[i]; i++) {
        const char* name = sog->names[i]->string;
        const uint8_t* bytes = sog->files ? kish_find_unzipped(load, sog->files, name, &size) : NULL;
        sog->images[i] =
            kish_request(load, kish_start_pixels_fetch, sog->names[i], bytes ? NULL : name, bytes, bytes ? size : 0);
    }
}

// The width of the centroids gives the degree in all versions.
static void check_images(SplatLoad* splats) {
    Load* load = &splats->load;
    Sog* sog = splats->state;
    for (int i = 0; i < IMAGE_COUNT && sog->images[i]; i++) {
        const Fetch* image = sog->images[i];
        if (i == CENTROIDS) {
            while (kish_count_coefficients(sog->degree) * CENTROIDS_A_ROW < image->width) sog->degree++;
            if (kish_count_coefficients(sog->degree) * CENTROIDS_A_ROW != image->width)
                KISH_MALFORMED(load, sog->names[i], "a width of %u fits no degree of harmonics", image->width);
        } else if (image->size / 4 < sog->count) {
            KISH_MALFORMED(load, sog->names[i], "it has %zu pixels for %u splats", image->size / 4, sog->count);
        }
    }
    bool antialiased = has_model(load, "antialiased") || kish_read_bool(load, load->json, "antialias");
    kish_expect_splats(splats, sog->count, KISH_MIN(sog->degree, MAX_SPLAT_DEGREE),
                       antialiased ? SPLATS_ANTIALIASED : 0);
}

static bool decode_harmonics(const Sog* sog, const SplatSet* set, uint32_t splat) {
    const Fetch* centroids = sog->images[CENTROIDS];
    size_t label = kish_u32_at(sog->images[LABELS]->bytes + (size_t)splat * 4) & (sog->version > 2 ? 0xFFFFFF : 0xFFFF);
    if (label >= (size_t)centroids->height * CENTROIDS_A_ROW) return false;
    const uint8_t* texel = centroids->bytes + label * kish_count_coefficients(sog->degree) * 4;
    uint8_t* out = kish_harmonics_of(set, splat);
    for (uint32_t left = kish_count_coefficients(set->degree); left; left--, texel += 4) {
        for (int channel = 0; channel < 3; channel++) *out++ = sog->harmonics[texel[channel]];
    }
    return true;
}

// Version 3 has the rotation's axis, as long as its share of half a turn. Before it, the three smallest components.
static bool decode_rotation(const Sog* sog, const uint8_t* texel, kish_splat* splat) {
    f32x4 bytes = {texel[0], texel[1], texel[2]};
    if (sog->version < 3) {
        if (texel[3] < FIRST_MODE) return false;
        f32x4 others = (bytes / 255 - (f32x4){0.5F, 0.5F, 0.5F}) * 1.41421356F;
        kish_put_splat_rotation(splat, kish_complete_quaternion(others, texel[3] - (uint32_t)FIRST_MODE));
        return true;
    }
    f32x4 axis = (bytes - (f32x4){128, 128, 128}) / 127;
    float length = sqrtf(kish_dot4(axis, axis)), half_angle = length * KISH_PI / 2;
    if (length > 0) axis *= sinf(half_angle) / length;
    kish_put_splat_rotation(splat, (f32x4){cosf(half_angle), axis[0], axis[1], axis[2]});
    return true;
}

static bool decode(const SplatLoad* splats, uint32_t begin, uint32_t end) {
    const Sog* sog = splats->state;
    for (uint32_t i = begin; i < end; i++) {
        const uint8_t* texels[CENTROIDS];
        for (int image = 0; image < CENTROIDS; image++) texels[image] = sog->images[image]->bytes + (size_t)i * 4;
        kish_splat* splat = kish_splats_of(splats->set) + i;
        f32x4 position = {0}, scale = {0};
        for (int axis = 0; axis < 3; axis++) {
            float share = (float)(texels[HIGH_MEANS][axis] << 8 | texels[LOW_MEANS][axis]) / 65535;
            float logarithm = sog->least[axis] + (sog->most[axis] - sog->least[axis]) * share;
            position[axis] = copysignf(expf(fabsf(logarithm)) - 1, logarithm);
            scale[axis] = sog->scales[axis][texels[SCALES][axis]];
        }
        splat->position = kish_narrow(position);
        splat->scale = kish_narrow(scale);
        for (int channel = 0; channel < 4; channel++)
            splat->color[channel] = sog->colors[channel][texels[COLORS][channel]];
        if (!decode_rotation(sog, texels[ROTATIONS], splat) || (sog->degree && !decode_harmonics(sog, splats->set, i)))
            return false;
    }
    return true;
}

const SplatFormat kish_sog_splats = {sizeof(Sog), {unzip, read_meta, check_images}, decode};
