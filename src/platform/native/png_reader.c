#include "base/memory.h"
#include "platform/native/plain_png.h"

#include <png.h>
#include <string.h>

typedef struct PngInput {
    const uint8_t* bytes;
    size_t remaining;
    Fault* fault;
    kish_engine* engine;
    kish_result result;
    bool starved; // libpng's errors are only words, so its allocator tells
} PngInput;

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    PngInput* input = png_get_mem_ptr(png);
    void* block = kish_reallocate(input->engine, NULL, size);
    input->starved |= !block;
    return block;
}

static void release(png_structp png, png_voidp block) {
    kish_free(((PngInput*)png_get_mem_ptr(png))->engine, block);
}

static void on_error(png_structp png, png_const_charp message) {
    PngInput* input = png_get_error_ptr(png);
    input->result = kish_note(input->fault, KISH_ERROR_BAD_IMAGE, "bad PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static void read_bytes(png_structp png, png_bytep out, size_t size) {
    PngInput* input = png_get_io_ptr(png);
    if (size > input->remaining) png_error(png, "it is cut short");
    memcpy(out, input->bytes, size);
    input->bytes += size;
    input->remaining -= size;
}

static void read_image(png_structp png, png_infop info, PngInput* input, Image* image) {
    if (setjmp(png_jmpbuf(png))) return; // NOLINT(cert-err52-cpp): libpng has no other way to fail
    png_set_read_fn(png, input, read_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // skips profiles and text unread
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    input->result = kish_allocate_image(input->engine, image, png_get_image_width(png, info),
                                        png_get_image_height(png, info), input->fault);
    for (int pass = 0; pass < passes && !input->result; pass++) {
        for (size_t y = 0; y < image->height; y++) png_read_row(png, image->rgba + y * image->width * 4, NULL);
    }
}

kish_result kish_decode_png(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    kish_result plain = kish_decode_plain_png(engine, bytes, size, image);
    if (plain != KISH_ERROR_UNSUPPORTED) return plain ? kish_note(fault, plain, "out of memory") : KISH_OK;
    PngInput input = {bytes, size, fault, engine};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &input, on_error, on_warning, &input, allocate, release);
    png_infop info = png_create_info_struct(png);
    input.starved |= !info;
    if (info) read_image(png, info, &input, image);
    png_destroy_read_struct(&png, &info, NULL);
    return input.starved ? kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory") : input.result;
}
