#include "platform/native/output_file.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

enum { FULL_CHROMA_FROM = 90 }; // below this quality, colour has half the resolution

typedef struct Writer {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    FILE* stream;
    char* bytes;
    size_t size;
} Writer;

static void escape(j_common_ptr jpeg) {
    longjmp(((Writer*)jpeg)->escape, 1);
}

static bool compress(Writer* writer, const kish_picture* picture, uint32_t quality) {
    struct jpeg_compress_struct* jpeg = &writer->jpeg;
    jpeg->err = jpeg_std_error(&writer->errors);
    writer->errors.error_exit = escape;
    if (setjmp(writer->escape)) return false;
    jpeg_create_compress(jpeg);
    jpeg_stdio_dest(jpeg, writer->stream);
    jpeg->image_width = picture->width;
    jpeg->image_height = picture->height;
    jpeg->input_components = 4;
    jpeg->in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, (int)quality, TRUE);
    jpeg->optimize_coding = TRUE;
    if (quality >= FULL_CHROMA_FROM) jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(jpeg, TRUE);
    for (size_t y = 0; y < picture->height; y++) {
        JSAMPROW row = (JSAMPROW)picture->rgba + y * picture->width * 4;
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
    return true;
}

kish_result kish_save_picture_jpeg(const kish_picture* picture, uint32_t quality, const char* path, kish_error* error) {
    kish_result result = kish_check_picture(picture, JPEG_MAX_DIMENSION, path, error);
    if (!result) result = kish_check_quality(quality, path, error);
    if (result) return result;
    if (picture->has_alpha) return kish_refuse_saving(error, KISH_ERROR_INVALID_ARGUMENT, path, "a JPEG has no alpha");
    Writer writer = {0};
    writer.stream = open_memstream(&writer.bytes, &writer.size);
    if (!writer.stream) return kish_lack_memory(error, path);
    bool compressed = compress(&writer, picture, quality);
    jpeg_destroy_compress(&writer.jpeg);
    compressed &= fclose(writer.stream) == 0;
    result = compressed ? kish_save_file(writer.bytes, writer.size, path, error) : kish_lack_memory(error, path);
    free(writer.bytes);
    return result;
}
