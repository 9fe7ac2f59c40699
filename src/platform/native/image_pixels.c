#include "platform/image_pixels.h"

#include "platform/native/fetch_job.h"

#include <string.h>

void kish_copy_image_pixels(const Fetch* image, uint8_t* rgba) {
    memcpy(rgba, image->state->made, (size_t)image->width * image->height * 4);
}
