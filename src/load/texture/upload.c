// Putting a texture file's images on the GPU.
#include "base/memory.h"
#include "load/texture/redraw.h"
#include "load/texture/unpack.h"

#include <string.h>

typedef struct Upload {
    kish_engine* engine;
    const TextureFile* file;
    const uint8_t* bytes; // which its offsets count from
    BlockFormat format;
    bool srgb;
    uint32_t first_level; // those before it are too large for the device
    uint32_t halvings;    // of that level, if it is still too large
} Upload;

static uint32_t round_up(uint32_t side, uint32_t block) {
    return (side + block - 1) / block * block;
}

static bool needs_unpacking(const TextureFile* file) {
    const FileFormat* format = &file->format;
    bool ready = (format->type == CHANNEL_BYTE || format->type == CHANNEL_HALF) && !memcmp(format->channels, "rgba", 4);
    return !format->blocks && (!ready || file->bottom_up);
}

static kish_result write_levels(const Upload* upload, const Texture* texture, uint32_t count) {
    const TextureFile* file = upload->file;
    const BlockFormat* format = &upload->format;
    size_t scratch_size = (size_t)texture->def.width * texture->def.height * format->size;
    bool unpack = needs_unpacking(file) || upload->halvings;
    void* scratch = unpack ? kish_allocate(upload->engine, scratch_size) : NULL;
    if (unpack && !scratch) return kish_failure(upload->engine);
    for (uint32_t i = 0; i < count * file->faces; i++) {
        uint32_t level = upload->first_level + i / file->faces, face = i % file->faces;
        WGPUExtent3D extent = {round_up(kish_halve(file->width, level + upload->halvings), format->width),
                               round_up(kish_halve(file->height, level + upload->halvings), format->height), 1};
        const uint8_t* texels = upload->bytes + file->offsets[level][face];
        if (upload->halvings) {
            kish_shrink_face(file, level, texels, upload->srgb, upload->halvings, scratch);
        } else if (scratch) {
            kish_unpack_face(file, level, texels, upload->srgb, scratch);
        }
        WGPUTexelCopyTextureInfo destination = {
            texture->image, level - upload->first_level, {0, 0, face}, WGPUTextureAspect_All};
        WGPUTexelCopyBufferLayout layout = {.bytesPerRow =
                                                scratch ? extent.width * format->size : kish_row_size(file, level),
                                            .rowsPerImage = extent.height / format->height};
        wgpuQueueWriteTexture(kish_gpu(upload->engine)->device.queue, &destination, scratch ? scratch : texels,
                              (size_t)layout.bytesPerRow * layout.rowsPerImage, &layout, &extent);
    }
    kish_free(upload->engine, scratch);
    return KISH_OK;
}

// A BC1 block whose first colour is not the greater gives its index 3 no alpha.
static bool has_holes(const Upload* upload) {
    const TextureFile* file = upload->file;
    for (uint32_t i = upload->first_level * file->faces; i < file->levels * file->faces; i++) {
        const uint8_t* block = upload->bytes + file->offsets[i / file->faces][i % file->faces];
        for (const uint8_t* end = block + kish_face_size(file, i / file->faces); block < end; block += 8) {
            struct {
                uint16_t colors[2];
                uint32_t indices;
            } bc1;
            memcpy(&bc1, block, sizeof bc1);
            if (bc1.colors[0] <= bc1.colors[1] && bc1.indices & bc1.indices >> 1 & 0x55555555) return true;
        }
    }
    return false;
}

// Only the first level is taken, and the texture ends uncompressed.
static kish_result redraw(const Upload* upload, Texture* texture, ImageDef def) {
    kish_engine* engine = upload->engine;
    const BlockFormat* format = &upload->format;
    Upload as_stored = *upload;
    as_stored.srgb = false;
    ImageDef whole_blocks = def;
    whole_blocks.width = round_up(def.width, format->width);
    whole_blocks.height = round_up(def.height, format->height);
    whole_blocks.format = format->linear;
    whole_blocks.levels = 1;
    def = kish_mipmapped_image(def.width, def.height, def.layers,
                               upload->srgb ? KISH_COLOR_SPACE_SRGB : KISH_COLOR_SPACE_LINEAR);
    bool has_bytes = format->srgb != format->linear;
    if (!has_bytes) def.format = WGPUTextureFormat_RGBA16Float; // signed, or finer than 8 bits

    Texture stored = {0};
    kish_result result = kish_begin_texture(engine, &stored, whole_blocks);
    if (!result) result = write_levels(&as_stored, &stored, 1);
    if (!result) result = kish_begin_texture(engine, texture, def);
    bool decodes_srgb = upload->srgb && (has_bytes || upload->file->format.type == CHANNEL_SHORT);
    if (!result) result = kish_redraw_texels(engine, upload->file, &stored, texture, decodes_srgb);
    kish_empty_texture(&stored);
    return result ? result : kish_draw_mipmaps(engine, texture);
}

static kish_result fill(const Upload* upload, Texture* texture) {
    const TextureFile* file = upload->file;
    const BlockFormat* format = &upload->format;
    uint32_t levels = file->levels - upload->first_level;
    ImageDef def = {kish_halve(file->width, upload->first_level + upload->halvings),
                    kish_halve(file->height, upload->first_level + upload->halvings),
                    upload->srgb ? format->srgb : format->linear,
                    IMAGE_USAGE_SAMPLED,
                    file->faces,
                    .levels = levels};
    bool drawable = !file->format.blocks;
    if (!drawable) def.usage &= ~(uint32_t)WGPUTextureUsage_RenderAttachment;
    if (*file->swizzle || file->leftwards || file->premultiplied || (file->bottom_up && !drawable) ||
        def.width % format->width || def.height % format->height || (file->opaque_bc1 && has_holes(upload))) {
        return redraw(upload, texture, def);
    }
    bool generate = drawable && file->wants_mipmaps;
    if (generate) def.levels = kish_count_levels(def.width, def.height);
    KISH_TRY(kish_begin_texture(upload->engine, texture, def));
    KISH_TRY(write_levels(upload, texture, levels));
    return generate ? kish_draw_mipmaps(upload->engine, texture) : KISH_OK;
}

static void check_images(Load* load, const TextureFile* file) {
    size_t size = file->decoded ? file->decoded->size : file->size;
    for (uint32_t i = 0; i < file->levels * file->faces && !load->result; i++) {
        uint32_t level = i / file->faces;
        uint64_t offset = file->offsets[level][i % file->faces];
        if (offset > size || kish_face_size(file, level) > size - offset) {
            KISH_REFUSE_FILE(load, file, KISH_ERROR_TRUNCATED, "the texture is cut short before level %u ends", level);
        }
    }
}

void kish_upload_texture_file(Load* load, const TextureFile* file, Texture* texture, uint32_t faces,
                              kish_color_space color_space) {
    static const char COMPRESSIONS[][5] = {
        [KISH_COMPRESSION_BC] = "BC", [KISH_COMPRESSION_ETC2] = "ETC2", [KISH_COMPRESSION_ASTC] = "ASTC"};
    kish_engine* engine = load->engine;
    if ((file->image ? 1 : file->faces) != faces) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "%s",
                         faces == 1 ? "it holds a cube, not a flat texture" : "it holds a flat texture, not a cube");
        return;
    }
    if (file->image) {
        kish_check_load(load, kish_fill_texture(engine, texture, file->image, color_space));
        return;
    }
    uint32_t limit = kish_gpu(engine)->device.max_texture_size;
    uint32_t halvings = kish_count_halvings(file->width, file->height, limit);
    Upload upload = {engine,
                     file,
                     file->decoded ? file->decoded->bytes : file->bytes,
                     kish_block_format(file->format.blocks ? file->format.blocks : kish_unpacked_format(file->format)),
                     color_space == KISH_COLOR_SPACE_SRGB,
                     KISH_MIN(halvings, file->levels - 1)};
    if (!file->format.blocks) upload.halvings = halvings - upload.first_level;
    check_images(load, file);
    if (!kish_supports_compression(engine, upload.format.compression)) {
        KISH_REFUSE_FILE(load, file, KISH_ERROR_UNSUPPORTED, "the texture is compressed as %s, which this device lacks",
                         COMPRESSIONS[upload.format.compression]);
    }
    if (load->result || !kish_check_load(load, fill(&upload, texture))) return;
    if (halvings) {
        KISH_WARN(engine, "a texture of %u x %u pixels was shrunk to fit the device's limit of %u a side", file->width,
                  file->height, limit);
    }
    kish_show_texture(texture);
}
