// Basis Universal's own container. KTX 2 holds the same codebooks and slices, so the file is rewritten as one.
#include "load/texture/ktx2.h"
#include "load/texture/texture_file.h"

#include <string.h>

// Each field's offset and size in bytes. The last five are within a slice's entry.
typedef struct Field {
    uint8_t at, size;
} Field;
static const Field SLICE_COUNT = {14, 3}, IMAGE_COUNT = {17, 3}, ENCODING = {20, 1}, FLAGS = {21, 2}, KIND = {23, 1},
                   ENDPOINT_COUNT = {39, 2}, SELECTOR_COUNT = {48, 2}, SLICES_AT = {65, 4};
static const Field CODEBOOKS[3][2] = {{{41, 4}, {45, 3}}, {{50, 4}, {54, 3}}, {{57, 4}, {61, 4}}}; // places and sizes
static const Field SLICE_LEVEL = {3, 1}, SLICE_WIDTH = {5, 2}, SLICE_HEIGHT = {7, 2}, SLICE_AT = {13, 4},
                   SLICE_SIZE = {17, 4};

enum { HEADER_SIZE = 77, SLICE_ENTRY_SIZE = 23 };
enum { ENCODING_ETC1S, ENCODING_UASTC };
enum { FLAG_BOTTOM_UP = 2, FLAG_ALPHA = 4, FLAG_SHARED_CODEBOOKS = 8 };
enum { KIND_CUBE = 2, KIND_VIDEO = 3 };
enum { CHANNEL_ETC1S_ALPHA = 15, CHANNEL_UASTC_RGBA = 3 };

// KTX 2's global data for ETC1S starts with this, and one of the next for each image.
typedef struct Codebooks {
    uint16_t endpoint_count, selector_count;
    uint32_t sizes[4];
} Codebooks;

typedef struct ImageSlices {
    uint32_t flags;
    struct {
        uint32_t offset, size;
    } color_and_alpha[2];
} ImageSlices;

typedef struct Rewrite {
    const TextureFile* file;
    const uint8_t* slices; // by face, then level, then colour and alpha
    uint32_t parts;        // of an image
    bool etc1s, alpha;
    uint8_t* out;
    size_t end;
} Rewrite;

static uint32_t get(const uint8_t* record, Field field) {
    return (uint32_t)kish_read_number(record + field.at, field.size);
}

static const uint8_t* slice_of(const Rewrite* rewrite, uint32_t level, uint32_t face, uint32_t part) {
    return rewrite->slices +
           (size_t)((face * rewrite->file->levels + level) * rewrite->parts + part) * SLICE_ENTRY_SIZE;
}

static void append(Rewrite* rewrite, const void* bytes, size_t size) {
    memcpy(rewrite->out + rewrite->end, bytes, size);
    rewrite->end += size;
}

static void write_descriptor(Rewrite* rewrite, Ktx2Header* header) {
    uint32_t size = (uint32_t)(offsetof(Ktx2Descriptor, samples) + rewrite->parts * sizeof(Ktx2Sample));
    Ktx2Descriptor descriptor = {size,           .version = 2,  .block_size = (uint16_t)(size - 4),
                                 .primaries = 1, .transfer = 1, .last_texel = {3, 3}};
    if (rewrite->etc1s) {
        descriptor.model = MODEL_ETC1S;
        descriptor.samples[0] = (Ktx2Sample){0, 63, .upper = UINT32_MAX};
        descriptor.samples[1] = (Ktx2Sample){64, 63, CHANNEL_ETC1S_ALPHA, .upper = UINT32_MAX};
    } else {
        descriptor.model = MODEL_UASTC;
        descriptor.plane_sizes[0] = 16;
        descriptor.samples[0] = (Ktx2Sample){0, 127, rewrite->alpha ? CHANNEL_UASTC_RGBA : 0, .upper = UINT32_MAX};
    }
    header->descriptor_at = (uint32_t)rewrite->end;
    header->descriptor_size = size;
    append(rewrite, &descriptor, size);
}

static void write_codebooks(Rewrite* rewrite, Ktx2Header* header) {
    const TextureFile* file = rewrite->file;
    header->codebooks_at = rewrite->end = (rewrite->end + 7) / 8 * 8;
    Codebooks codebooks = {(uint16_t)get(file->bytes, ENDPOINT_COUNT), (uint16_t)get(file->bytes, SELECTOR_COUNT)};
    for (int i = 0; i < 3; i++) codebooks.sizes[i] = get(file->bytes, CODEBOOKS[i][1]);
    append(rewrite, &codebooks, sizeof codebooks);
    for (uint32_t level = 0; level < file->levels; level++) {
        for (uint32_t face = 0, offset = 0; face < file->faces; face++) {
            ImageSlices image = {0};
            for (uint32_t part = 0; part < rewrite->parts; part++) {
                image.color_and_alpha[part].offset = offset;
                offset += image.color_and_alpha[part].size = get(slice_of(rewrite, level, face, part), SLICE_SIZE);
            }
            append(rewrite, &image, sizeof image);
        }
    }
    for (int i = 0; i < 3; i++) append(rewrite, file->bytes + get(file->bytes, CODEBOOKS[i][0]), codebooks.sizes[i]);
    header->codebooks_size = rewrite->end - header->codebooks_at;
}

static void write_ktx2(Rewrite* rewrite) {
    const TextureFile* file = rewrite->file;
    Ktx2Header header = {.type_size = 1,
                         .width = file->width,
                         .height = file->height,
                         .faces = file->faces,
                         .levels = file->levels,
                         .scheme = rewrite->etc1s ? SCHEME_BASIS_LZ : SCHEME_NONE};
    memcpy(header.signature, KTX2_SIGNATURE, sizeof header.signature);
    rewrite->end = sizeof header + file->levels * sizeof(Ktx2Level);
    write_descriptor(rewrite, &header);
    if (rewrite->etc1s) write_codebooks(rewrite, &header);
    rewrite->end = (rewrite->end + 15) / 16 * 16;
    for (uint32_t level = file->levels; level-- > 0;) {
        Ktx2Level entry = {rewrite->end};
        for (uint32_t i = 0; i < file->faces * rewrite->parts; i++) {
            const uint8_t* slice = slice_of(rewrite, level, i / rewrite->parts, i % rewrite->parts);
            append(rewrite, file->bytes + get(slice, SLICE_AT), get(slice, SLICE_SIZE));
        }
        entry.size = rewrite->end - entry.offset;
        entry.inflated_size = rewrite->etc1s ? 0 : entry.size;
        memcpy(rewrite->out + sizeof header + level * sizeof entry, &entry, sizeof entry);
    }
    memcpy(rewrite->out, &header, sizeof header);
}

// Checks that all which is to be copied lies in the file, and takes no more room than that has.
static bool check_content(Load* load, const Rewrite* rewrite) {
    const TextureFile* file = rewrite->file;
    uint64_t total = 0;
    for (int i = 0; i < 3 && rewrite->etc1s; i++) {
        total += get(file->bytes, CODEBOOKS[i][1]);
        if (!kish_require_bytes(load, file, get(file->bytes, CODEBOOKS[i][0]), get(file->bytes, CODEBOOKS[i][1])))
            return false;
    }
    for (uint32_t i = 0; i < file->faces * file->levels * rewrite->parts && !load->result; i++) {
        const uint8_t* slice = rewrite->slices + (size_t)i * SLICE_ENTRY_SIZE;
        total += get(slice, SLICE_SIZE);
        if (get(slice, SLICE_LEVEL) != i / rewrite->parts % file->levels) {
            KISH_MALFORMED(load, file->origin, "slice %u is out of order", i);
        } else {
            kish_require_bytes(load, file, get(slice, SLICE_AT), get(slice, SLICE_SIZE));
        }
    }
    return !load->result && kish_require_bytes(load, file, 0, total);
}

void kish_read_basis(Load* load, TextureFile* file) {
    if (!kish_require_signature(load, file, "sB", KISH_TEXT("Basis Universal")) ||
        !kish_require_bytes(load, file, 0, HEADER_SIZE))
        return;
    const uint8_t* header = file->bytes;
    uint32_t flags = get(header, FLAGS), slice_count = get(header, SLICE_COUNT), image_count = get(header, IMAGE_COUNT);
    if (get(header, ENCODING) > ENCODING_UASTC || get(header, KIND) == KIND_VIDEO || flags & FLAG_SHARED_CODEBOOKS) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED,
                         "Basis Universal's HDR, video and shared codebooks are not supported");
        return;
    }
    if (!kish_require_bytes(load, file, get(header, SLICES_AT), (uint64_t)KISH_MAX(slice_count, 1) * SLICE_ENTRY_SIZE))
        return;
    Rewrite rewrite = {file, header + get(header, SLICES_AT), .etc1s = get(header, ENCODING) == ENCODING_ETC1S,
                       .alpha = flags & FLAG_ALPHA};
    rewrite.parts = rewrite.etc1s && rewrite.alpha ? 2 : 1;
    file->width = get(rewrite.slices, SLICE_WIDTH);
    file->height = get(rewrite.slices, SLICE_HEIGHT);
    file->faces = get(header, KIND) == KIND_CUBE ? CUBE_FACES : 1;
    file->levels = slice_count / rewrite.parts / KISH_MAX(image_count, file->faces);
    if (!kish_require_plain_shape(load, file, 1, image_count / file->faces) || !check_content(load, &rewrite)) return;

    size_t framing = sizeof(Ktx2Header) + sizeof(Ktx2Descriptor) + sizeof(Codebooks) + 8 + 16 +
                     file->levels * (sizeof(Ktx2Level) + file->faces * sizeof(ImageSlices));
    rewrite.out = file->rewritten = kish_allocate_for(load, file->size + framing, 1);
    if (!rewrite.out) return;
    write_ktx2(&rewrite);
    file->bytes = rewrite.out;
    file->size = rewrite.end;
    kish_read_ktx2(load, file);
    file->bottom_up = file->faces == 1 && flags & FLAG_BOTTOM_UP;
}
