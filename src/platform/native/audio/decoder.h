// Reading a sound file that is in memory, as one or two channels of floats. For any thread.
#pragma once

#include "platform/native/fault.h"

#include <mpg123.h>
#include <sndfile.h>

#define KISH_SNDFILE_FUNCTIONS(ROW) ROW(sf_open_virtual) ROW(sf_readf_float) ROW(sf_seek) ROW(sf_close)
#define KISH_MPG123_FUNCTIONS(ROW)                                                                                     \
    ROW(mpg123_new)                                                                                                    \
    ROW(mpg123_param2)                                                                                                 \
    ROW(mpg123_reader64)                                                                                               \
    ROW(mpg123_open_handle64)                                                                                          \
    ROW(mpg123_scan)                                                                                                   \
    ROW(mpg123_getformat)                                                                                              \
    ROW(mpg123_length64)                                                                                               \
    ROW(mpg123_read)                                                                                                   \
    ROW(mpg123_seek64)                                                                                                 \
    ROW(mpg123_delete)

// It stays where it is while it is open.
typedef struct SoundDecoder {
#define KISH_DECODER_POINTER(name) __typeof__(name)*(name);
    KISH_SNDFILE_FUNCTIONS(KISH_DECODER_POINTER)
    KISH_MPG123_FUNCTIONS(KISH_DECODER_POINTER)
    SNDFILE* file;
    mpg123_handle* mpeg;
    const uint8_t* bytes;
    int64_t size, at;
    SF_INFO info;
} SoundDecoder;

// The decoder is zeroed, and must be closed even if this fails. If `frames` is not 0, the length is already known.
kish_result kish_open_decoder(SoundDecoder* decoder, const uint8_t* bytes, size_t size, int64_t frames, Fault* fault);
void kish_close_decoder(SoundDecoder* decoder);
bool kish_seek_decoder(SoundDecoder* decoder, int64_t frame);
// Whether what follows a seek is just what reading from the start would give.
bool kish_seeks_exactly(const SoundDecoder* decoder);
// Gives how many frames it read, which is fewer only at the end or at a fault, such as a sample that is no number.
// `right` is not used for mono.
uint32_t kish_decode_frames(SoundDecoder* decoder, float* left, float* right, uint32_t count);
