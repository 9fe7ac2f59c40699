#include "base/error.h"
#include "platform/native/image.h"

#include <setjmp.h>
#include <stdio.h>

// clang-format off: these need <stdio.h>, and the second needs the first
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

enum { MAX_SCANS = 500 }; // each scan of a progressive file costs a pass over the image

typedef struct Decoder {
    struct jpeg_decompress_struct jpeg; // first, so that libjpeg's callbacks find the rest
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    Fault* fault;
    kish_result result;
    jmp_buf escape;
} Decoder;

static void give_up(Decoder* decoder, const char* cause) {
    decoder->result = decoder->errors.msg_code == JERR_OUT_OF_MEMORY
                          ? kish_note(decoder->fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory")
                          : kish_note(decoder->fault, KISH_ERROR_BAD_IMAGE, "bad JPEG: %s", cause);
    longjmp(decoder->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    give_up((Decoder*)jpeg, cause);
}

// There a file may lack its end marker. If it lacks more, Huffman's decoder warns of that; the arithmetic one does not.
static bool is_in_last_scan(const struct jpeg_decompress_struct* jpeg) {
    if (jpeg->arith_code || !jpeg->input_scan_number) return false;
    if (!jpeg->progressive_mode) return jpeg->comps_in_scan == jpeg->num_components;
    for (int i = 0; jpeg->coef_bits && i < jpeg->num_components * DCTSIZE2; i++) {
        if (jpeg->coef_bits[i / DCTSIZE2][i % DCTSIZE2]) return false;
    }
    return jpeg->coef_bits;
}

// After these warnings libjpeg would make up pixels. The others, such as stray bytes, leave the picture whole.
static void on_message(j_common_ptr jpeg, int level) {
    (void)level;
    switch (jpeg->err->msg_code) {
    case JWRN_JPEG_EOF:
        if (!is_in_last_scan((j_decompress_ptr)jpeg)) on_error(jpeg);
        break;
    case JWRN_HIT_MARKER:
    case JWRN_HUFF_BAD_CODE:
    case JWRN_ARITH_BAD_CODE:
    case JWRN_MUST_RESYNC: on_error(jpeg); break;
    default: break;
    }
}

static void on_progress(j_common_ptr jpeg) {
    Decoder* decoder = (Decoder*)jpeg;
    if (decoder->jpeg.input_scan_number > MAX_SCANS) give_up(decoder, "it has too many scans");
}

// Adobe's programs store the complement of each ink, and so do all who followed them.
static void mix_inks(const Image* image) {
    for (uint8_t* pixel = image->rgba; pixel < image->rgba + (size_t)image->width * image->height * 4; pixel += 4) {
        for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
}

static kish_result decode(kish_engine* engine, Decoder* decoder, const uint8_t* bytes, size_t size, Image* image) {
    if (setjmp(decoder->escape)) return decoder->result;
    j_decompress_ptr jpeg = &decoder->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, bytes, size);
    jpeg_read_header(jpeg, TRUE);
    KISH_TRY(kish_allocate_image(engine, image, jpeg->image_width, jpeg->image_height, decoder->fault));
    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < image->height) {
        JSAMPROW row = image->rgba + (size_t)jpeg->output_scanline * image->width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (jpeg->out_color_space == JCS_CMYK) mix_inks(image);
    return KISH_OK;
}

kish_result kish_decode_jpeg(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    Decoder decoder = {.progress.progress_monitor = on_progress, .fault = fault};
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    kish_result result = decode(engine, &decoder, bytes, size, image);
    jpeg_destroy_decompress(&decoder.jpeg);
    return result;
}
