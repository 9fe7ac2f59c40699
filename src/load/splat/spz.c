// Niantic's SPZ. Up to version 3 the whole file is one gzip stream; version 4 has a Zstandard stream for each
// attribute.
#include "load/splat/splat_load.h"
#include "load/unpack.h"

enum { POSITIONS, ALPHAS, COLORS, SCALES, ROTATIONS, HARMONICS, STREAM_COUNT };
enum { HEADER_SIZE = 16, LONG_HEADER_SIZE = 32, ENTRY_SIZE = 16, GZIP_FRAME_SIZE = 18, MOST_DEGREE = 4 };

typedef struct Spz {
    const Fetch *plain, *streams[STREAM_COUNT]; // the one or the others
    uint32_t version, count, degree, flags;
    float unit; // of a position
    const uint8_t* data[STREAM_COUNT];
    size_t widths[STREAM_COUNT];
    float scales[256];
    uint8_t colors[256];
} Spz;

static void fail_short(Load* load) {
    KISH_FAIL_AT(load, NULL, KISH_ERROR_TRUNCATED, "the SPZ data is cut short");
}

static bool read_header(Load* load, Spz* spz, const Fetch* file) {
    if (file->size < HEADER_SIZE) return fail_short(load), false;
    const uint8_t* header = file->bytes;
    spz->version = kish_u32_at(header + 4);
    spz->count = kish_u32_at(header + 8);
    spz->degree = header[12];
    spz->flags = header[14] & 1 ? SPLATS_ANTIALIASED : 0;
    if (memcmp(header, "NGSP", 4) != 0) {
        KISH_MALFORMED(load, NULL, "it is gzip, but what it holds is not SPZ");
    } else if (spz->version < 2 || spz->version > 4) {
        KISH_FAIL_AT(load, NULL, KISH_ERROR_UNSUPPORTED, "SPZ version %u is not one of 2 to 4", spz->version);
    } else if (spz->degree > MOST_DEGREE || header[13] > 24) {
        KISH_MALFORMED(load, NULL, "the SPZ header has degree %u and %u fractional bits", spz->degree, header[13]);
    }
    if (load->result) return false;
    spz->unit = 1 / (float)(1U << header[13]);
    const size_t widths[] = {9, 1, 3, 3, spz->version > 2 ? 4 : 3, (size_t)kish_count_coefficients(spz->degree) * 3};
    memcpy(spz->widths, widths, sizeof widths);
    return kish_admit_splats(load, spz->count, KISH_MIN(spz->degree, MAX_SPLAT_DEGREE));
}

static void request_streams(Load* load, Spz* spz) {
    const Fetch* file = load->file;
    if (!read_header(load, spz, file)) return;
    uint64_t table = file->size < LONG_HEADER_SIZE ? file->size : kish_u32_at(file->bytes + 16);
    uint64_t stream_count = file->bytes[15], at = table + stream_count * ENTRY_SIZE;
    if (at > file->size) fail_short(load);
    for (size_t i = 0; i < STREAM_COUNT && spz->count && spz->widths[i] && !load->result; i++) {
        const uint8_t* entry = file->bytes + table + i * ENTRY_SIZE;
        if (i >= stream_count || kish_u64_at(entry + 8) != (uint64_t)spz->widths[i] * spz->count) {
            KISH_MALFORMED(load, NULL, "SPZ stream %zu is missing, or does not fit %u splats", i, spz->count);
        } else if (kish_u64_at(entry) > file->size - at) {
            fail_short(load);
        } else {
            spz->streams[i] = kish_request_unpacked(load, PACKING_ZSTD, file->bytes + at, (size_t)kish_u64_at(entry),
                                                    spz->widths[i] * spz->count);
            at += kish_u64_at(entry);
        }
    }
}

static void unpack(SplatLoad* splats) {
    Load* load = &splats->load;
    Spz* spz = splats->state;
    const Fetch* file = load->file;
    if (file->bytes[0] == 'N' && file->size >= HEADER_SIZE && file->bytes[4] < 4) {
        spz->plain = file; // as a server that takes it for gzip leaves it
    } else if (file->bytes[0] == 'N') {
        request_streams(load, spz);
    } else if (file->size < GZIP_FRAME_SIZE) {
        fail_short(load);
    } else {
        uint32_t size = kish_u32_at(file->bytes + file->size - 4);
        spz->plain = kish_request_unpacked(load, PACKING_GZIP, file->bytes, file->size, size);
    }
}

static void find_streams(SplatLoad* splats) {
    Load* load = &splats->load;
    Spz* spz = splats->state;
    if (spz->plain && !read_header(load, spz, spz->plain)) return;
    uint64_t at = HEADER_SIZE;
    for (size_t i = 0; i < STREAM_COUNT; i++) {
        if (spz->streams[i]) spz->data[i] = spz->streams[i]->bytes;
        if (spz->plain && at <= spz->plain->size) spz->data[i] = spz->plain->bytes + at;
        at += (uint64_t)spz->widths[i] * spz->count;
    }
    if (spz->plain && at > spz->plain->size) fail_short(load);
    for (int i = 0; i < 256; i++) {
        spz->scales[i] = expf((float)i / 16 - 10);
        spz->colors[i] = kish_base_color_byte(((float)i / 255 - 0.5F) / 0.15F);
    }
    kish_expect_splats(splats, spz->count, KISH_MIN(spz->degree, MAX_SPLAT_DEGREE), spz->flags);
}

// As x, y, z and w.
static f32x4 read_rotation(const uint8_t* bytes, uint32_t version) {
    if (version == 2) return kish_complete_quaternion((f32x4){bytes[0], bytes[1], bytes[2], 127.5F} / 127.5F - 1, 3);
    uint32_t bits = kish_u32_at(bytes);
    f32x4 others = {0};
    for (int i = 0; i < 3; i++) {
        uint32_t field = bits >> (20 - i * 10);
        others[i] = (float)((int)(field & 511) * (1 - (int)(field >> 8 & 2))) * (0.70710678F / 511);
    }
    return kish_complete_quaternion(others, bits >> 30);
}

static bool decode(const SplatLoad* splats, uint32_t begin, uint32_t end) {
    const Spz* spz = splats->state;
    size_t kept = (size_t)kish_count_coefficients(splats->set->degree) * 3;
    for (size_t i = begin; i < end; i++) {
        kish_splat* splat = kish_splats_of(splats->set) + i;
        f32x4 position = {0}, scale = {0};
        for (size_t axis = 0; axis < 3; axis++) {
            const uint8_t* fixed = spz->data[POSITIONS] + i * 9 + axis * 3;
            position[axis] = (float)(kish_u16_at(fixed) + (int8_t)fixed[2] * 65536) * spz->unit;
            scale[axis] = spz->scales[spz->data[SCALES][i * 3 + axis]];
            splat->color[axis] = spz->colors[spz->data[COLORS][i * 3 + axis]];
        }
        splat->position = kish_narrow(position);
        splat->scale = kish_narrow(scale);
        splat->color[3] = spz->data[ALPHAS][i];
        f32x4 q = read_rotation(spz->data[ROTATIONS] + i * spz->widths[ROTATIONS], spz->version);
        kish_put_splat_rotation(splat, (f32x4){q[3], q[0], q[1], q[2]});
        if (kept)
            memcpy(kish_harmonics_of(splats->set, (uint32_t)i), spz->data[HARMONICS] + i * spz->widths[HARMONICS],
                   kept);
    }
    return true;
}

const SplatFormat kish_spz_splats = {sizeof(Spz), {unpack, find_streams}, decode, .has_y_up = true};
