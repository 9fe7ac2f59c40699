#include "base/error.h"
#include "platform/native/image.h"

#include <string.h>
#include <turbojpeg.h>

static kish_result refuse(tjhandle decoder, Fault* fault) {
    return kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad JPEG: %s", tj3GetErrorStr(decoder));
}

// Adobe's programs store the complement of each ink, and so do all who followed them.
static void mix_inks(const Image* image) {
    for (uint8_t* pixel = image->rgba; pixel < image->rgba + (size_t)image->width * image->height * 4; pixel += 4) {
        for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)((pixel[i] * pixel[3] + 127) / 255);
        pixel[3] = 255;
    }
}

static kish_result decode(kish_engine* engine, tjhandle decoder, const uint8_t* bytes, size_t size, Image* image,
                          Fault* fault) {
    tj3Set(decoder, TJPARAM_SCANLIMIT, 500); // each scan of a progressive file costs a pass over the image
    // Warnings here, such as stray bytes between markers, leave the picture whole.
    if (tj3DecompressHeader(decoder, bytes, size) != 0 && tj3GetErrorCode(decoder) == TJERR_FATAL) {
        return refuse(decoder, fault);
    }
    int width = tj3Get(decoder, TJPARAM_JPEGWIDTH), height = tj3Get(decoder, TJPARAM_JPEGHEIGHT);
    if (width < 1 || height < 1) return kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad JPEG: it holds no image");
    KISH_TRY(kish_allocate_image(engine, image, (uint32_t)width, (uint32_t)height, fault));
    int color_space = tj3Get(decoder, TJPARAM_COLORSPACE);
    bool inks = color_space == TJCS_CMYK || color_space == TJCS_YCCK;
    if (tj3Decompress8(decoder, bytes, size, image->rgba, 0, inks ? TJPF_CMYK : TJPF_RGBA) != 0) {
        bool harmless =
            tj3GetErrorCode(decoder) == TJERR_WARNING && strstr(tj3GetErrorStr(decoder), "extraneous bytes");
        if (!harmless) return refuse(decoder, fault);
    }
    if (inks) mix_inks(image);
    return KISH_OK;
}

kish_result kish_decode_jpeg(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    tjhandle decoder = tj3Init(TJINIT_DECOMPRESS);
    if (!decoder) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    kish_result result = decode(engine, decoder, bytes, size, image, fault);
    tj3Destroy(decoder);
    return result;
}
