#include "import/sound/reshape.h"

#include <math.h>
#include <soxr.h>
#include <string.h>

/* Further than the resampler's filter reaches, in frames at the lower of the two rates. */
enum { FILTER_REACH = 512 };
enum { BATCH_FRAMES = 8192 };

static double correlation_of(const int16_t *a, const int16_t *b, size_t count) {
    double shared = 0, energy = 0;
    for (size_t i = 0; i < count; i++) {
        shared += 2.0 * a[i] * b[i];
        energy += (double)a[i] * a[i] + (double)b[i] * b[i];
    }
    return shared > 0 ? shared / energy : 0;
}

/* Writes to `to`, which may be either of the others, a fade from `going` into `coming`. */
static void fade(int16_t *to, const int16_t *going, const int16_t *coming, size_t frames,
                 size_t channels) {
    /* Alike signals add by amplitude and unlike ones by power; this keeps the level for either. */
    double correlation = correlation_of(going, coming, frames * channels);
    for (size_t frame = 0; frame < frames; frame++) {
        double in = (double)(frame + 1) / (double)frames, out = 1 - in;
        double level = sqrt(in * in + out * out + 2 * correlation * in * out);
        for (size_t i = frame * channels; i < (frame + 1) * channels; i++) {
            long blend = lround((going[i] * out + coming[i] * in) / level);
            to[i] = (int16_t)CLAMP(blend, INT16_MIN, INT16_MAX);
        }
    }
}

bool clip_crossfade(clip *sound, uint32_t frames) {
    ph_sound_header *header = &sound->header;
    header->loop_start = MAX(header->loop_start, frames);
    if ((uint64_t)header->loop_start + frames > header->loop_end) return false;
    size_t channels = header->channels, count = frames * channels;
    int16_t *start = sound->samples + header->loop_start * channels;
    int16_t *end = sound->samples + header->loop_end * channels;
    fade(end - count, end - count, start - count, frames, channels);
    /* The loop's end now leads into its start, so what follows the loop fades in from there. */
    fade(end, start, end, MIN(frames, header->frames - header->loop_end), channels);
    return true;
}

/* A clip as the resampler's input: once through, or going round its loop for ever. */
typedef struct resampler_input {
    const clip *sound;
    bool loop;
    size_t frame;
} resampler_input;

static size_t supply_input(void *state, soxr_in_t *samples, size_t wanted) {
    resampler_input *from = state;
    const ph_sound_header *header = &from->sound->header;
    if (from->loop && from->frame == header->loop_end) from->frame = header->loop_start;
    size_t count = MIN(wanted, (from->loop ? header->loop_end : header->frames) - from->frame);
    *samples = from->sound->samples + from->frame * header->channels;
    from->frame += count;
    return count;
}

static const char *convert(resampler_input from, double ratio, int16_t *to, size_t frames) {
    uint32_t channels = from.sound->header.channels;
    soxr_io_spec_t io = soxr_io_spec(SOXR_INT16_I, SOXR_INT16_I);
    io.flags |= SOXR_NO_DITHER;
    soxr_error_t failure = NULL;
    soxr_t resampler = soxr_create(1, ratio, channels, &failure, &io, NULL, NULL);
    if (!failure) failure = soxr_set_input_fn(resampler, supply_input, &from, BATCH_FRAMES);
    for (size_t done = 0; !failure && done < frames; done += BATCH_FRAMES) {
        soxr_output(resampler, to + done * channels, MIN(frames - done, BATCH_FRAMES));
        failure = soxr_error(resampler);
    }
    soxr_delete(resampler);
    return failure;
}

/* Over `count` frames of the loop from `first`, the steepest step from the frame before. */
static int steepest_step(const clip *sound, size_t first, size_t count) {
    size_t channels = sound->header.channels, start = sound->header.loop_start;
    int steepest = 0;
    for (size_t frame = first; frame < first + count; frame++) {
        size_t before = (frame == start ? sound->header.loop_end : frame) - 1;
        for (size_t i = 0; i < channels; i++)
            steepest = MAX(steepest, abs(sound->samples[frame * channels + i] -
                                         sound->samples[before * channels + i]));
    }
    return steepest;
}

/* Whether the loop joins smoothly. A sound with a sharp attack that dies away does not, and
 * resampling it as a loop would leak the attack into its end. */
static bool loop_is_seamless(const clip *sound) {
    const ph_sound_header *header = &sound->header;
    size_t count = MIN(FILTER_REACH, (header->loop_end - header->loop_start) / 2);
    return steepest_step(sound, header->loop_start, count) <=
           4 * steepest_step(sound, header->loop_end - count, count);
}

/* The resampler's filter blends in neighbouring samples, and at a loop's ends those should be the
 * other end's. So the loop is resampled again while it repeats, and its first samples are taken
 * from a later repeat. */
static const char *resample_loop(const clip *old, clip *result, double ratio) {
    size_t channels = old->header.channels, start = result->header.loop_start;
    size_t length = result->header.loop_end - start;
    size_t reach = (size_t)(FILTER_REACH * MAX(ratio, 1));
    size_t later = (reach + length - 1) / length * length, frames = start + later + reach;
    int16_t *laps = g_new0(int16_t, frames * channels);
    const char *failure =
        convert((resampler_input){.sound = old, .loop = true}, ratio, laps, frames);
    for (size_t i = 0; i < length; i++)
        memcpy(result->samples + (start + i) * channels,
               laps + (start + i + (i < reach ? later : 0)) * channels, channels * sizeof *laps);
    g_free(laps);
    return failure;
}

const char *clip_resample(clip *sound, uint32_t rate) {
    const ph_sound_header *old = &sound->header;
    if (old->rate == rate) return NULL;
    double length = old->loop_end - old->loop_start;
    double new_length = MAX(1, round(length * rate / old->rate)), ratio = new_length / length;
    /* A loop of a frame or two cannot keep its pitch. */
    if (old->rate * ratio > PH_SOUND_HIGHEST_RATE) ratio = (double)rate / old->rate;

    ph_sound_header header = *old;
    header.rate = (uint32_t)lround(old->rate * ratio);
    header.loop_start = (uint32_t)lround(old->loop_start * ratio);
    header.loop_end = header.loop_start + (uint32_t)new_length;
    header.frames = MAX(header.loop_end, (uint32_t)lround(old->frames * ratio));
    size_t sample_count = (size_t)header.frames * header.channels;
    clip result = {header, g_new0(int16_t, sample_count)};
    const char *failure =
        convert((resampler_input){.sound = sound}, ratio, result.samples, header.frames);
    if (!failure && loop_is_seamless(sound)) failure = resample_loop(sound, &result, ratio);
    clip_clear(sound);
    *sound = result;
    return failure;
}
