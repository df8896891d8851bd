/* Phosphor's mixer and SDL_mixer fill the same buffers from the same files. */
#include "audio/audio.h"
#include "audio/device.h"
#include "bench.h"
#include "import/sound/recording.h"
#include "import/sound/sound.h"
#include "platform/headless/headless.h"
#include "writer/writer.h"

#include <SDL_mixer.h>
#include <dlfcn.h>
#include <math.h>

enum { FILE_RATE = 44100, BUFFER_FRAMES = 512, BUFFERS = 200, VOLUME = 8 /* of 128 */ };

typedef struct scene {
    const char *name;
    double goal;
    int voices; /**< 0 for music alone */
    int channels, device_rate;
} scene;

static SDL_AudioSpec peer;
static int16_t buffer[2 * BUFFER_FRAMES];

/* SDL_mixer mixes only for a device. This stands in for SDL's call, and keeps the callback that
 * the device's thread would have run. */
SDL_AudioDeviceID SDL_OpenAudioDevice(const char *device, int iscapture,
                                      const SDL_AudioSpec *desired, SDL_AudioSpec *obtained,
                                      int allowed_changes) {
    __typeof__(SDL_OpenAudioDevice) *open_device = dlsym(RTLD_NEXT, "SDL_OpenAudioDevice");
    SDL_AudioSpec idle = peer = *desired;
    idle.callback = NULL;
    return open_device(device, iscapture, &idle, obtained, allowed_changes);
}

static void fill_with_phosphor(void) {
    ph_audio_render(buffer, BUFFER_FRAMES);
}

static void fill_with_peer(void) {
    peer.callback(peer.userdata, (Uint8 *)buffer, sizeof buffer);
}

static void run(void *context) {
    for (int i = 0; i < BUFFERS; i++) (*(void (**)(void))context)();
}

static double loudness_of(void (*fill)(void)) {
    double energy = 0;
    for (int i = 0; i < BUFFERS; i++) {
        fill();
        for (int at = 0; at < PH_COUNT(buffer); at++) energy += buffer[at] * buffer[at];
    }
    return sqrt(energy);
}

/* A tone with noise over it, so that an encoder has work to do. */
static GBytes *make_file(int format, int channels, int frames, int seed) {
    memory_file memory = {.written = g_byte_array_new()};
    SF_INFO info = {.samplerate = FILE_RATE, .channels = channels, .format = format};
    SNDFILE *file = memory_file_open(&memory, SFM_WRITE, &info);
    g_autoptr(GRand) noise = g_rand_new_with_seed((guint32)seed);
    for (int i = 0; i < frames; i++) {
        short frame[2];
        for (int side = 0; side < 2; side++)
            frame[side] = (short)(12000 * sin(i * (0.02 + 0.003 * seed) + side) +
                                  g_rand_int_range(noise, -1000, 1000));
        sf_writef_short(file, frame, 1);
    }
    sf_close(file);
    return g_byte_array_free_to_bytes(memory.written);
}

static SDL_RWops *peer_file(GBytes *file) {
    return SDL_RWFromConstMem(g_bytes_get_data(file, NULL), (int)g_bytes_get_size(file));
}

static ph_audio_command add_to_both(const scene *work, int voice, pack_writer *writer,
                                    GPtrArray *files) {
    bool music = work->voices == 0;
    GBytes *file =
        make_file(music ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16,
                  work->channels, music ? 5 * FILE_RATE : 20000 + 997 * voice, voice);
    g_ptr_array_add(files, file);
    g_autoptr(sound_asset) asset = sound_decode(music ? "music/a" : "a", file, SOUND_FOR_ANY, NULL);
    g_autofree char *spelling = g_strdup_printf("VOICE_%d", voice);
    pack_writer_add_parts(writer, spelling, asset->type, asset->parts);
    if (music) {
        Mix_PlayMusic(Mix_LoadMUS_RW(peer_file(file), true), -1);
        return (ph_audio_command){.type = PH_AUDIO_MUSIC, .id = ph_id_of(spelling)};
    }
    int left = work->channels == 1 ? 255 - 7 * voice : 255;
    Mix_Volume(voice, VOLUME);
    Mix_PlayChannel(voice, Mix_LoadWAV_RW(peer_file(file), true), -1);
    Mix_SetPanning(voice, (Uint8)left, 255);
    return (ph_audio_command){.type = PH_AUDIO_LOOP,
                              .id = ph_id_of(spelling),
                              .owner = (uint32_t)voice,
                              .volume = ph_ratio(VOLUME, MIX_MAX_VOLUME),
                              .pitch = PH_ONE,
                              .pan = ph_ratio(255 - left, 255),
                              .place.nearness = PH_AUDIO_FULL};
}

static void measure(const scene *work) {
    if (Mix_OpenAudioDevice(work->device_rate, AUDIO_S16SYS, 2, BUFFER_FRAMES, NULL, 0) != 0)
        ph_fail("SDL_mixer does not start: %s", Mix_GetError());
    int count = MAX(1, work->voices);
    Mix_AllocateChannels(count);
    g_autoptr(pack_writer) writer = pack_writer_new();
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    ph_audio_command commands[32];
    for (int i = 0; i < count; i++) commands[i] = add_to_both(work, i, writer, files);

    g_autoptr(GBytes) bytes = pack_writer_bytes(writer, NULL);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ph_headless.audio = (ph_audio_device){.rate = work->device_rate, .channels = 2};
    ph_pack pack;
    if (!ph_pack_open(&pack, NULL, NULL) ||
        !ph_audio_start(&(ph_audio_setup){.pack = &pack, .device = true}))
        ph_platform_exit(1);
    for (int i = 0; i < count; i++) ph_audio_send(&commands[i]);

    void (*fills[])(void) = {fill_with_phosphor, fill_with_peer};
    if (!(fabs(loudness_of(fills[0]) / loudness_of(fills[1]) - 1) < 0.02))
        bench_disagree(work->name, "SDL_mixer");
    const bench_contender contenders[] = {{"Phosphor", run, &fills[0]},
                                          {"SDL_mixer", run, &fills[1]}};
    bench_measure(
        (bench_row){.name = work->name, .goal = work->goal, .items = BUFFERS, .item = "buffer"},
        contenders, PH_COUNT(contenders));
    ph_audio_stop();
    ph_pack_close(&pack);
    Mix_CloseAudio();
}

BENCH_SUITE(mixing) {
    static const scene scenes[] = {
        {"mix 32 panned voices", 2, 32, 1, 44100},
        {"mix 32 stereo voices", 2, 32, 2, 44100},
        {"mix 4 panned voices", 2, 4, 1, 44100},
        {"mix 32 panned voices at 48 kHz", 2, 32, 1, 48000},
        {"mix Ogg music", 1, 0, 2, 44100},
    };
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    for (int i = 0; i < PH_COUNT(scenes); i++)
        if (bench_wanted(scenes[i].name)) measure(&scenes[i]);
}
