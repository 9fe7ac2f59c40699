// The default speakers or microphone, through SDL, which is loaded when the first is opened.
#pragma once

#include "platform/native/fault.h"

#include <SDL3/SDL.h>

#define KISH_SDL_AUDIO_FUNCTIONS(ROW)                                                                                  \
    ROW(InitSubSystem)                                                                                                 \
    ROW(QuitSubSystem)                                                                                                 \
    ROW(GetError)                                                                                                      \
    ROW(SetHintWithPriority)                                                                                           \
    ROW(OpenAudioDeviceStream)                                                                                         \
    ROW(ResumeAudioStreamDevice)                                                                                       \
    ROW(DestroyAudioStream)                                                                                            \
    ROW(PutAudioStreamData)                                                                                            \
    ROW(GetAudioStreamData)                                                                                            \
    ROW(GetAudioStreamAvailable)                                                                                       \
    ROW(ClearAudioStream)

typedef struct AudioDevice {
#define KISH_SDL_AUDIO_POINTER(name) __typeof__(SDL_##name)*(name);
    KISH_SDL_AUDIO_FUNCTIONS(KISH_SDL_AUDIO_POINTER)
    SDL_AudioStream* stream; // of floats; NULL unless it is open
    uint32_t rate;
} AudioDevice;

// Stereo. `feed` runs on a thread of SDL's.
kish_result kish_open_speakers(AudioDevice* device, uint32_t rate, SDL_AudioStreamCallback feed, void* user,
                               Fault* fault);
// Mono.
kish_result kish_open_recorder(AudioDevice* device, uint32_t rate, Fault* fault);
void kish_close_audio_device(AudioDevice* device);
