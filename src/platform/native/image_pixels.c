#include "platform/image_pixels.h"

#include "platform/native/fetch_job.h"
#include "platform/native/image.h"

static kish_result decode(FetchJob* job, Fault* fault) {
    Fetch* fetch = job->fetch;
    Image image = {.decoded_bytes = fetch->decoded_bytes};
    kish_result result = kish_decode_image(job->engine, fetch->bytes, fetch->size, &image, fault);
    fetch->bytes = job->made = image.rgba;
    fetch->width = image.width;
    fetch->height = image.height;
    fetch->size = (size_t)image.width * image.height * 4;
    return result;
}

kish_result kish_start_pixels_fetch(kish_engine* engine, Fetch* fetch) {
    return kish_start_fetch_job(engine, fetch, decode, 0);
}
