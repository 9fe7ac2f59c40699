// The waveform and spectrum of a node's output, as Web Audio's AnalyserNode defines them.
#include "audio/audio.h"
#include "base/memory.h"

#include <string.h>

typedef struct Complex {
    float re, im;
} Complex;

// Its arrays follow it.
typedef struct Analyzer {
    uint32_t size;
    float smoothing;
    Complex *turns, *bins;
    float *samples, *levels;
} Analyzer;

kish_analyzer_def kish_default_analyzer_def(void) {
    return (kish_analyzer_def){KISH_COOKIE, .fft_size = 2048, .smoothing = 0.8F};
}

// It takes over `analyzer`, which may be NULL.
static kish_result replace(kish_engine* engine, AudioNode* node, Analyzer* analyzer) {
    Wiring wiring = node->wiring;
    wiring.tap_size = analyzer ? analyzer->size : 0;
    kish_result result = kish_wire_strip(node->audio->mixer, node->strip, &wiring);
    kish_free(engine, result ? analyzer : node->analyzer);
    if (result) return result;
    node->wiring = wiring;
    node->analyzer = analyzer;
    return KISH_OK;
}

kish_result kish_set_analyzer(kish_engine* engine, kish_audio_node handle, const kish_analyzer_def* def) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node) return kish_failure(engine);
    kish_analyzer_def settings = def ? *def : kish_default_analyzer_def();
    KISH_TRY(kish_check_def(engine, &settings));
    uint32_t size = settings.fft_size;
    CHECK_RANGE(engine, size, 32, 32768, "fft_size");
    CHECK_RANGE(engine, settings.smoothing, 0, 1, "smoothing");
    if (size & (size - 1)) return KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "fft_size must be a power of two");
    Analyzer* analyzer = kish_allocate(engine, sizeof *analyzer + (size_t)size * 2 * (sizeof(Complex) + sizeof(float)));
    if (!analyzer) return kish_failure(engine);
    Complex *turns = (Complex*)(analyzer + 1), *bins = turns + size;
    float* samples = (float*)(bins + size);
    *analyzer = (Analyzer){size, settings.smoothing, turns, bins, samples, samples + size};
    for (uint32_t i = 0; i < size; i++) {
        float angle = -2 * KISH_PI * (float)i / (float)size;
        turns[i] = (Complex){cosf(angle), sinf(angle)};
    }
    return replace(engine, node, analyzer);
}

kish_result kish_remove_analyzer(kish_engine* engine, kish_audio_node handle) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    return node ? replace(engine, node, NULL) : kish_failure(engine);
}

// With the latest samples in it. It gives one value for each `samples_per_value` of them.
static Analyzer* listen_to(kish_engine* engine, kish_audio_node handle, const float* out, uint32_t count,
                           uint32_t samples_per_value) {
    AudioNode* node = kish_resolve_audio_node(engine, handle);
    if (!node) return NULL;
    if (!node->analyzer) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the node has no analyzer: call kish_set_analyzer");
        return NULL;
    }
    uint32_t most = node->analyzer->size / samples_per_value;
    if (!out || count > most) {
        KISH_FAIL(engine, KISH_ERROR_INVALID_ARGUMENT, "the array must not be NULL, or longer than %u", most);
        return NULL;
    }
    kish_read_tap(node->audio->mixer, node->strip, node->analyzer->samples);
    return node->analyzer;
}

kish_result kish_get_time_domain_data(kish_engine* engine, kish_audio_node handle, float* samples, uint32_t count) {
    const Analyzer* analyzer = listen_to(engine, handle, samples, count, 1);
    if (!analyzer) return kish_failure(engine);
    memcpy(samples, analyzer->samples + analyzer->size - count, count * sizeof *samples);
    return KISH_OK;
}

// A radix-2 Fourier transform of the samples under a Blackman window.
static void transform(const Analyzer* analyzer) {
    uint32_t size = analyzer->size;
    const Complex* turns = analyzer->turns;
    Complex* bins = analyzer->bins;
    for (uint32_t i = 0, reversed = 0; i < size; i++) {
        float window = 0.42F - 0.5F * turns[i].re + 0.08F * turns[i * 2 & (size - 1)].re;
        bins[reversed] = (Complex){analyzer->samples[i] * window};
        for (uint32_t bit = size / 2; bit && !((reversed ^= bit) & bit);) bit /= 2;
    }
    for (size_t half = 1, stride = size / 2; half < size; half *= 2, stride /= 2) {
        for (Complex* group = bins; group < bins + size; group += half * 2) {
            for (size_t i = 0; i < half; i++) {
                Complex even = group[i], odd = group[i + half], turn = turns[i * stride];
                odd = (Complex){odd.re * turn.re - odd.im * turn.im, odd.re * turn.im + odd.im * turn.re};
                group[i] = (Complex){even.re + odd.re, even.im + odd.im};
                group[i + half] = (Complex){even.re - odd.re, even.im - odd.im};
            }
        }
    }
}

kish_result kish_get_frequency_data(kish_engine* engine, kish_audio_node handle, float* decibels, uint32_t count) {
    const Analyzer* analyzer = listen_to(engine, handle, decibels, count, 2);
    if (!analyzer) return kish_failure(engine);
    transform(analyzer);
    for (uint32_t i = 0; i < analyzer->size / 2; i++) {
        Complex bin = analyzer->bins[i];
        float level = sqrtf(bin.re * bin.re + bin.im * bin.im) / (float)analyzer->size;
        level += (analyzer->levels[i] - level) * analyzer->smoothing;
        analyzer->levels[i] = level > 1e-10F ? level : 1e-10F;
        if (i < count) decibels[i] = 20 * log10f(analyzer->levels[i]);
    }
    return KISH_OK;
}
