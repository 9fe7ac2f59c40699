#include "base/error.h"
#include "platform/native/image.h"

#include <string.h>
#include <turbojpeg.h>

static kish_result refuse(tjhandle decoder, Fault* fault) {
    return kish_note(fault, KISH_ERROR_BAD_IMAGE, "bad JPEG: %s", tj3GetErrorStr(decoder));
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
    if (tj3Decompress8(decoder, bytes, size, image->rgba, 0, TJPF_RGBA) == 0) return KISH_OK;
    bool harmless = tj3GetErrorCode(decoder) == TJERR_WARNING && strstr(tj3GetErrorStr(decoder), "extraneous bytes");
    return harmless ? KISH_OK : refuse(decoder, fault);
}

kish_result kish_decode_jpeg(kish_engine* engine, const uint8_t* bytes, size_t size, Image* image, Fault* fault) {
    tjhandle decoder = tj3Init(TJINIT_DECOMPRESS);
    if (!decoder) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    kish_result result = decode(engine, decoder, bytes, size, image, fault);
    tj3Destroy(decoder);
    return result;
}
