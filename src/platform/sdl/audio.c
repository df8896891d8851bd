#include "audio/device.h"
#include "platform/sdl/sdl.h"

enum { RATE = 44100, CHANNELS = 2, BUFFER_FRAMES = 512, FRAME_SIZE = CHANNELS * sizeof(int16_t) };
enum { MICROSECONDS_BETWEEN_TRIES = 1000000 };

static SDL_AudioDeviceID device;
static int rate; /* that the mixer was granted, and so that every later device must take */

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

/* The mixer makes the first device's own rate. SDL spreads or folds the two channels to suit it.
 * The device before is closed only once there is another: SDL goes on pulling samples for one that
 * has been lost, so commands do not pile up. */
static bool open_device(void) {
    const SDL_AudioSpec wanted = {.freq = rate ? rate : RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill};
    SDL_AudioSpec given;
    SDL_AudioDeviceID opened =
        SDL_OpenAudioDevice(NULL, 0, &wanted, &given, rate ? 0 : SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    if (!opened) return ph_hosted_failed(SDL_GetError());
    ph_sdl_audio_close();
    device = opened;
    rate = given.freq;
    SDL_PauseAudioDevice(device, 0);
    return true;
}

bool ph_platform_audio_open(ph_audio_device *granted) {
    if (!SDL_WasInit(SDL_INIT_AUDIO) && SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return ph_hosted_failed(SDL_GetError());
    ph_sdl_audio_close();
    if (!open_device()) return false;
    *granted = (ph_audio_device){.rate = rate, .channels = CHANNELS};
    return true;
}

void ph_sdl_audio_recover(uint64_t now) {
    static uint64_t next_try;
    if (!device || now < next_try || SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_STOPPED) return;
    next_try = now + MICROSECONDS_BETWEEN_TRIES;
    open_device();
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    (void)address, (void)value;
}
