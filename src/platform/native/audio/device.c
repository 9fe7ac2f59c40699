#include "platform/native/audio/device.h"

#include <dlfcn.h>

static kish_result open_device(AudioDevice* device, SDL_AudioDeviceID id, int channels,
                               SDL_AudioStreamCallback callback, void* user, Fault* fault) {
    void* library = dlopen(KISH_SDL_LIBRARY, RTLD_NOW | RTLD_LOCAL);
    bool complete = library != NULL;
#define LOAD(name) complete = complete && (*(void**)& device->name = dlsym(library, "SDL_" #name));
    KISH_SDL_AUDIO_FUNCTIONS(LOAD)
    if (!complete) return kish_note(fault, KISH_ERROR_UNSUPPORTED, "cannot load SDL 3: %s", dlerror());

    device->SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_DEFAULT); // they are the program's
    bool started = device->InitSubSystem(SDL_INIT_AUDIO);
    SDL_AudioSpec spec = {SDL_AUDIO_F32, channels, (int)device->rate};
    device->stream = started ? device->OpenAudioDeviceStream(id, &spec, callback, user) : NULL;
    if (device->stream) {
        device->ResumeAudioStreamDevice(device->stream);
        return KISH_OK;
    }
    kish_note(fault, KISH_ERROR_UNSUPPORTED, "cannot open an audio device: %s", device->GetError());
    if (started) device->QuitSubSystem(SDL_INIT_AUDIO);
    return KISH_ERROR_UNSUPPORTED;
}

kish_result kish_open_speakers(AudioDevice* device, uint32_t rate, SDL_AudioStreamCallback feed, void* user,
                               Fault* fault) {
    device->rate = rate;
    return open_device(device, SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, 2, feed, user, fault);
}

// What has gone unread for a quarter of a second is dropped, so neither the delay nor the memory grows.
static void drop_backlog(void* user, SDL_AudioStream* stream, int added, int total) {
    (void)added, (void)total;
    const AudioDevice* device = user;
    if (device->GetAudioStreamAvailable(stream) / (int)sizeof(float) > (int)device->rate / 4)
        device->ClearAudioStream(stream);
}

kish_result kish_open_recorder(AudioDevice* device, uint32_t rate, Fault* fault) {
    device->rate = rate;
    return open_device(device, SDL_AUDIO_DEVICE_DEFAULT_RECORDING, 1, drop_backlog, device, fault);
}

void kish_close_audio_device(AudioDevice* device) {
    if (!device->stream) return;
    device->DestroyAudioStream(device->stream);
    device->QuitSubSystem(SDL_INIT_AUDIO);
}
