#include "audio/device.h"
#include "platform/sdl/sdl.h"

enum { RATE = 44100, CHANNELS = 2, BUFFER_FRAMES = 512, FRAME_SIZE = CHANNELS * sizeof(int16_t) };

static SDL_AudioDeviceID device;

static void fill(void *context, Uint8 *buffer, int size) {
    (void)context;
    if (!ph_audio_render((int16_t *)buffer, size / FRAME_SIZE)) SDL_memset(buffer, 0, (size_t)size);
}

bool ph_sdl_audio_close(void) {
    bool was_open = device;
    if (was_open) SDL_CloseAudioDevice(device);
    device = 0;
    return was_open;
}

/* The mixer makes the device's own rate. SDL spreads or folds the two channels to suit it. */
bool ph_platform_audio_open(ph_audio_device *granted) {
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return ph_hosted_failed(SDL_GetError());
    ph_sdl_audio_close();
    const SDL_AudioSpec wanted = {.freq = RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill};
    SDL_AudioSpec given;
    device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!device) return ph_hosted_failed(SDL_GetError());
    *granted = (ph_audio_device){.rate = given.freq, .channels = CHANNELS};
    SDL_PauseAudioDevice(device, 0);
    return true;
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    (void)address, (void)value;
}
