// libsndfile reads all but MP3. It would leave that to mpg123 too, but would let it print.
#include "platform/native/audio/decoder.h"

#include "base/core.h"

#include <dlfcn.h>
#include <math.h>
#include <string.h>

enum { MAX_CHANNELS = 32, CHUNK = 4096, ID3_HEADER = 10, OGG_HEADER = 27 };

static int64_t tell(void* user) {
    return ((SoundDecoder*)user)->at;
}

static int64_t measure(void* user) {
    return ((SoundDecoder*)user)->size;
}

static int64_t seek(int64_t offset, int whence, void* user) {
    SoundDecoder* decoder = user;
    int64_t from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? decoder->at : decoder->size;
    return decoder->at = from + KISH_CLAMP(offset, -from, decoder->size - from);
}

static int64_t read_bytes(void* out, int64_t size, void* user) {
    SoundDecoder* decoder = user;
    size = KISH_CLAMP(size, 0, decoder->size - decoder->at);
    memcpy(out, decoder->bytes + decoder->at, (size_t)size);
    decoder->at += size;
    return size;
}

static int read_for_mpeg(void* user, void* out, size_t size, size_t* got) {
    *got = (size_t)read_bytes(out, (int64_t)size, user);
    return 0;
}

static int64_t seek_for_mpeg(void* user, int64_t offset, int whence) {
    return seek(offset, whence, user);
}

// Passes over ID3 tags, and any zeros that pad them.
static void skip_tags(SoundDecoder* decoder) {
    while (decoder->size > ID3_HEADER && memcmp(decoder->bytes, "ID3", 3) == 0) {
        int64_t size = 0;
        for (int i = 6; i < ID3_HEADER; i++) size = size << 7 | (decoder->bytes[i] & 0x7F);
        size = KISH_MIN(size + (int64_t)ID3_HEADER * (decoder->bytes[5] & 0x10 ? 2 : 1), decoder->size);
        while (size < decoder->size && !decoder->bytes[size]) size++;
        decoder->bytes += size;
        decoder->size -= size;
    }
}

#define LOAD(name) complete = complete && (*(void**)& decoder->name = dlsym(library, #name));

static kish_result open_mpeg(SoundDecoder* decoder, int64_t frames, Fault* fault) {
    void* library = dlopen("libmpg123.so.0", RTLD_NOW | RTLD_LOCAL);
    bool complete = library != NULL;
    KISH_MPG123_FUNCTIONS(LOAD)
    if (!complete) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "cannot load mpg123: %s", dlerror());
    mpg123_handle* mpeg = decoder->mpeg = decoder->mpg123_new(NULL, NULL);
    if (!mpeg) return kish_note(fault, KISH_ERROR_OUT_OF_MEMORY, "out of memory");
    decoder->mpg123_param2(mpeg, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT, 0);
    long rate;
    int channels, encoding;
    if (decoder->mpg123_reader64(mpeg, read_for_mpeg, seek_for_mpeg, NULL) ||
        decoder->mpg123_open_handle64(mpeg, decoder) || decoder->mpg123_getformat(mpeg, &rate, &channels, &encoding) ||
        (!frames && decoder->mpg123_scan(mpeg))) {
        return kish_note(fault, KISH_ERROR_MALFORMED, "the MP3 is corrupt");
    }
    decoder->info = (SF_INFO){frames ? frames : decoder->mpg123_length64(mpeg), (int)rate, channels};
    return KISH_OK;
}

static kish_result open_other(SoundDecoder* decoder, Fault* fault) {
    void* library = dlopen("libsndfile.so.1", RTLD_NOW | RTLD_LOCAL);
    bool complete = library != NULL;
    KISH_SNDFILE_FUNCTIONS(LOAD)
    if (!complete) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "cannot load libsndfile: %s", dlerror());
    SF_VIRTUAL_IO io = {measure, seek, read_bytes, NULL, tell};
    decoder->file = decoder->sf_open_virtual(&io, SFM_READ, &decoder->info, decoder);
    if (decoder->file) return KISH_OK;
    return kish_note(fault, KISH_ERROR_MALFORMED, "it is corrupt, or no WAV, FLAC, Ogg or MP3 file");
}

kish_result kish_open_decoder(SoundDecoder* decoder, const uint8_t* bytes, size_t size, int64_t frames, Fault* fault) {
    decoder->bytes = bytes;
    decoder->size = (int64_t)size;
    skip_tags(decoder);
    bool is_mpeg = decoder->size > 2 && decoder->bytes[0] == 0xFF && decoder->bytes[1] >= 0xE0;
    kish_result result = is_mpeg ? open_mpeg(decoder, frames, fault) : open_other(decoder, fault);
    if (result) return result;
    const SF_INFO* info = &decoder->info;
    if (info->frames <= 0 || info->frames == SF_COUNT_MAX)
        return kish_note(fault, KISH_ERROR_MALFORMED, "the sound is empty, or does not give its length");
    if (info->channels > MAX_CHANNELS || info->samplerate < 3000 || info->samplerate > 384000) {
        return kish_note(fault, KISH_ERROR_LIMIT, "it has %d channels at %d Hz; the limits are 32, and 3000 to 384000",
                         info->channels, info->samplerate);
    }
    return KISH_OK;
}

void kish_close_decoder(SoundDecoder* decoder) {
    if (decoder->file) decoder->sf_close(decoder->file);
    if (decoder->mpeg) decoder->mpg123_delete(decoder->mpeg);
}

// A frame shortly before an Ogg file's last page. Each page's header counts the frames up to its end.
static int64_t find_last_page(const SoundDecoder* decoder) {
    uint64_t counts[2] = {0}, frames = (uint64_t)decoder->info.frames;
    for (int64_t at = decoder->size - OGG_HEADER, found = 0; at >= 0 && found < 2; at--) {
        if (memcmp(decoder->bytes + at, "OggS", sizeof "OggS") != 0) continue;
        memcpy(&counts[found], decoder->bytes + at + 6, sizeof *counts);
        found += counts[found] != UINT64_MAX;
    }
    return (int64_t)(frames - KISH_MIN(counts[0] - counts[1] + CHUNK, frames));
}

bool kish_seek_decoder(SoundDecoder* decoder, int64_t frame) {
    if (decoder->mpeg) return decoder->mpg123_seek64(decoder->mpeg, frame, SEEK_SET) == frame;
    // In the last page of Vorbis, libsndfile 1.2 lands late by as much as the end is trimmed. So that page is read.
    bool is_vorbis = (decoder->info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS;
    int64_t at = frame && is_vorbis ? find_last_page(decoder) : frame;
    at = KISH_MIN(at, frame);
    if (decoder->sf_seek(decoder->file, at, SEEK_SET) != at) return false;
    float passed[CHUNK];
    for (int64_t got = 1; at < frame && got > 0; at += got)
        got = decoder->sf_readf_float(decoder->file, passed, KISH_MIN(frame - at, CHUNK / decoder->info.channels));
    return at == frame;
}

bool kish_seeks_exactly(const SoundDecoder* decoder) {
    int codec = decoder->info.format & SF_FORMAT_SUBMASK;
    return decoder->file && (codec <= SF_FORMAT_DOUBLE || codec == SF_FORMAT_VORBIS); // the first are PCM and FLAC
}

static size_t read_interleaved(SoundDecoder* decoder, float* out, size_t count) {
    if (decoder->file) return (size_t)decoder->sf_readf_float(decoder->file, out, (int64_t)count);
    size_t frame_size = (size_t)decoder->info.channels * sizeof *out, size = 0;
    decoder->mpg123_read(decoder->mpeg, out, count * frame_size, &size);
    return size / frame_size;
}

// Web Audio's rules: quad and 5.1 are mixed down, and any other layout gives its first two channels.
static void split(const SF_INFO* info, const float* in, float* left, float* right, size_t count) {
    static const uint8_t WAVE_ORDER[] = {1, 2, 4, 5}, OGG_ORDER[] = {2, 1, 3, 4}; // right, centre, and the rear two
    const uint8_t* order = (info->format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG ? OGG_ORDER : WAVE_ORDER;
    int channels = info->channels;
    if (channels == 1) memcpy(left, in, count * sizeof *in);
    for (size_t i = 0; channels > 1 && i < count; i++, in += channels) {
        if (channels == 4) {
            left[i] = (in[0] + in[2]) / 2;
            right[i] = (in[1] + in[3]) / 2;
        } else if (channels == 6) {
            left[i] = in[0] + (in[order[1]] + in[order[2]]) * (float)M_SQRT1_2;
            right[i] = in[order[0]] + (in[order[1]] + in[order[3]]) * (float)M_SQRT1_2;
        } else {
            left[i] = in[0];
            right[i] = in[1];
        }
    }
}

uint32_t kish_decode_frames(SoundDecoder* decoder, float* left, float* right, uint32_t count) {
    float chunk[CHUNK];
    size_t channels = (size_t)decoder->info.channels, done = 0;
    while (done < count) {
        size_t got = read_interleaved(decoder, chunk, KISH_MIN(count - done, CHUNK / channels));
        int poisoned = 0;
        for (size_t i = 0; i < got * channels; i++) poisoned |= chunk[i] * 0 != 0;
        if (!got || poisoned) break;
        split(&decoder->info, chunk, left + done, right + done, got);
        done += got;
    }
    return (uint32_t)done;
}
