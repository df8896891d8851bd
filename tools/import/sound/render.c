#include "import/sound/render.h"

#include "common/limits.h"
#include "import/sound/packets.h"
#include "import/sound/reshape.h"

#include <libopenmpt/libopenmpt.h>
#include <math.h>

enum { RATE = 44100, CHANNELS = 2, BATCH_FRAMES = 4096 };

/* Frees the samples. */
static GBytes *as_wav(GArray *samples, uint32_t loop_start) {
    memory_file memory = {.written = g_byte_array_new()};
    SF_INFO info = {
        .samplerate = RATE, .channels = CHANNELS, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = memory_file_open(&memory, SFM_WRITE, &info);
    SF_INSTRUMENT marks = {.loop_count = 1,
                           .loops = {{SF_LOOP_FORWARD, loop_start, samples->len, 0}}};
    sf_command(file, SFC_SET_INSTRUMENT, &marks, sizeof marks);
    sf_writef_short(file, (const short *)(void *)samples->data, samples->len);
    sf_close(file);
    g_array_unref(samples);
    return g_byte_array_free_to_bytes(memory.written);
}

static GArray *samples_new(void) {
    return g_array_new(false, true, CHANNELS * sizeof(int16_t));
}

static bool too_long(const char *path, GError **error) {
    return mistake(error, path, 0, "this is past the limit of %d minutes; shorten it",
                   MAX_SOUND_SECONDS / 60);
}

/* At its end, the module is asked for one frame more, to see where it goes back to. */
static double seconds_to_loop(openmpt_module *module) {
    int16_t frame[CHANNELS];
    openmpt_module_read_interleaved_stereo(module, RATE, 1, frame);
    return openmpt_module_set_position_order_row(module, openmpt_module_get_current_order(module),
                                                 openmpt_module_get_current_row(module));
}

static GBytes *play(openmpt_module *module) {
    enum { LEAD = (RATE * MODULE_BLEND_MILLISECONDS + 999) / 1000, SHORTEST_LOOP = RATE / 10 };
    GArray *samples = g_array_set_size(samples_new(), LEAD);
    openmpt_module_ctl_set_text(module, "play.at_end", "continue");
    openmpt_module_ctl_set_integer(module, "dither", 0); /* Its noise would differ each time. */
    int16_t batch[BATCH_FRAMES * CHANNELS];
    for (size_t count = BATCH_FRAMES;
         count == BATCH_FRAMES && samples->len <= (guint)MAX_SOUND_SECONDS * RATE;) {
        count = openmpt_module_read_interleaved_stereo(module, RATE, BATCH_FRAMES, batch);
        g_array_append_vals(samples, batch, (guint)count);
    }
    double start = LEAD + round(seconds_to_loop(module) * RATE);
    /* A song that ends by jumping to its own last row is meant to stop, and so loops whole. */
    return as_wav(samples, start + SHORTEST_LOOP <= samples->len ? (uint32_t)start : LEAD);
}

GBytes *render_module(const char *path, GBytes *bytes, GError **error) {
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    openmpt_module *module = openmpt_module_create_from_memory2(data, size, openmpt_log_func_silent,
                                                                NULL, NULL, NULL, NULL, NULL, NULL);
    if (!module) {
        mistake(error, path, 0,
                "this is not a module that can be read; save it again as MOD, S3M, XM or IT");
        return NULL;
    }
    bool fits =
        openmpt_module_get_duration_seconds(module) <= MAX_SOUND_SECONDS || too_long(path, error);
    GBytes *wav = fits ? play(module) : NULL;
    openmpt_module_destroy(module);
    return wav;
}

static bool check_pages(const char *path, GBytes *bytes, GError **error) {
    return packets_are_whole(path, bytes) || recording_damaged(&(recording){.path = path}, error);
}

static bool append_link(GArray *samples, const char *path, GBytes *bytes, GError **error) {
    g_autoptr(recording) link = recording_open(path, bytes, error);
    g_auto(clip) sound = {0};
    if (!link || !check_pages(path, bytes, error) ||
        !recording_decode(link, CHANNELS, &sound, error))
        return false;
    sound.header.loop_end = sound.header.frames;
    if (samples->len / RATE + sound.header.frames / sound.header.rate > MAX_SOUND_SECONDS)
        return too_long(path, error);
    if (clip_resample(&sound, RATE)) return recording_damaged(link, error);
    size_t channels = sound.header.channels;
    for (size_t i = 0; i < sound.header.frames; i++)
        g_array_append_vals(
            samples,
            (int16_t[]){sound.samples[i * channels], sound.samples[i * channels + channels - 1]},
            1);
    return true;
}

GBytes *render_chain(const char *path, GBytes *bytes, GError **error) {
    size_t size = g_bytes_get_size(bytes);
    if (packets_first_link(bytes) == size)
        return check_pages(path, bytes, error) ? g_bytes_ref(bytes) : NULL;
    g_autoptr(GArray) samples = samples_new();
    for (size_t start = 0, length = 0; start < size; start += length) {
        g_autoptr(GBytes) rest = g_bytes_new_from_bytes(bytes, start, size - start);
        length = packets_first_link(rest);
        g_autoptr(GBytes) link = g_bytes_new_from_bytes(bytes, start, length);
        if (!append_link(samples, path, link, error)) return NULL;
    }
    return as_wav(g_steal_pointer(&samples), 0);
}
