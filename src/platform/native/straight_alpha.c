#include <kish/save.h>

void kish_straighten_alpha(uint8_t* rgba, size_t pixel_count) {
    for (size_t i = 0; rgba && i < pixel_count; i++, rgba += 4) {
        unsigned alpha = rgba[3];
        for (int c = 0; c < 3 && alpha && alpha < 255; c++) {
            rgba[c] = rgba[c] < alpha ? (uint8_t)((rgba[c] * 255U + alpha / 2) / alpha) : 255;
        }
    }
}
