/* Sound goes through whichever device there is. A thread looks after the device, since looking for
 * one can take longer than a frame. Once it has started, only it calls SDL's audio functions. */
#include "audio/device.h"
#include "platform/sdl/sdl.h"

enum { RATE = 44100, CHANNELS = 2, BUFFER_FRAMES = 512, FRAME_SIZE = CHANNELS * sizeof(int16_t) };
enum { MILLISECONDS_BETWEEN_TRIES = 1000, SILENT_STEP_MILLISECONDS = 20 };

static SDL_AudioDeviceID device; /* 0 while there is none */
static int rate;                 /* that the mixer was granted, and so that each device must take */
static SDL_Thread *thread;
static SDL_sem *stop;

static void fill(void *context, Uint8 *buffer, int size) {
    (void)context;
    if (!ph_audio_render((int16_t *)buffer, size / FRAME_SIZE)) SDL_memset(buffer, 0, (size_t)size);
}

/* SDL chooses between PulseAudio, ALSA and the rest as its audio starts, so each try starts that
 * afresh. SDL spreads or folds the two channels to suit the device. */
static bool open_default_device(int allowed_changes) {
    const SDL_AudioSpec wanted = {.freq = rate,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill};
    SDL_AudioSpec given;
    if (SDL_AudioInit(NULL) != 0) return false;
    device = SDL_OpenAudioDevice(NULL, 0, &wanted, &given, allowed_changes);
    if (!device) return false;
    if (allowed_changes) rate = given.freq;
    SDL_PauseAudioDevice(device, 0);
    return true;
}

static void ignore_message(const char *file, int line, const char *function, int code,
                           const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card, ALSA would print eight lines for each try. It would also keep what it has
 * read of the cards, or leak that as it is unloaded. */
static bool open_device(int allowed_changes) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(void (*)(const char *, int, const char *, int, const char *, ...)) =
        alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*forget_cards)(void) =
        alsa ? SDL_LoadFunction(alsa, "snd_config_update_free_global") : NULL;
    if (set_handler) set_handler(ignore_message);
    bool opened = open_default_device(allowed_changes);
    if (forget_cards && !opened) forget_cards();
    if (alsa) SDL_UnloadObject(alsa);
    return opened;
}

static void close_device(void) {
    if (device) SDL_CloseAudioDevice(device);
    device = 0;
    SDL_AudioQuit();
}

/* False as soon as the thread is asked to stop. */
static bool wait_for(Uint32 milliseconds) {
    return SDL_SemWaitTimeout(stop, milliseconds) == SDL_MUTEX_TIMEDOUT;
}

/* With no device the mixer still runs, so that commands do not pile up and music keeps its place.
 */
static bool mix_in_silence(void) {
    int16_t samples[BUFFER_FRAMES * CHANNELS];
    uint64_t start = ph_platform_time(), elapsed = 0;
    for (uint64_t mixed = 0; elapsed < MILLISECONDS_BETWEEN_TRIES;) {
        if (!wait_for(SILENT_STEP_MILLISECONDS)) return false;
        elapsed = SDL_min((ph_platform_time() - start) / 1000, MILLISECONDS_BETWEEN_TRIES);
        for (; mixed + BUFFER_FRAMES <= elapsed * (uint64_t)rate / 1000; mixed += BUFFER_FRAMES)
            ph_audio_render(samples, BUFFER_FRAMES);
    }
    return true;
}

/* SDL goes on pulling samples for a device that has been lost, until it is closed. */
static int keep_a_device(void *unused) {
    (void)unused;
    while (device ? wait_for(MILLISECONDS_BETWEEN_TRIES) : mix_in_silence()) {
        if (device && SDL_GetAudioDeviceStatus(device) != SDL_AUDIO_STOPPED) continue;
        close_device();
        open_device(0);
    }
    return 0;
}

/* The mixer makes the first device's own rate, if there is one at the start. */
bool ph_platform_audio_open(ph_audio_device *granted) {
    if (!thread) {
        rate = RATE;
        if (!open_device(SDL_AUDIO_ALLOW_FREQUENCY_CHANGE))
            ph_log(PH_LOG_WARNING,
                   "no sound device can be opened (%s); the game will be silent until one can",
                   SDL_GetError());
        stop = SDL_CreateSemaphore(0);
        thread = stop ? SDL_CreateThread(keep_a_device, "sound device", NULL) : NULL;
    }
    *granted = (ph_audio_device){.rate = rate, .channels = CHANNELS};
    return thread || ph_hosted_failed(SDL_GetError());
}

void ph_sdl_audio_close(void) {
    if (thread) {
        SDL_SemPost(stop);
        SDL_WaitThread(thread, NULL);
        SDL_DestroySemaphore(stop);
        thread = NULL;
    }
    close_device();
}

void ph_platform_opl_write(uint16_t address, uint8_t value) {
    (void)address, (void)value;
}
