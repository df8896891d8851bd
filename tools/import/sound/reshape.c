#include "import/sound/reshape.h"

#include <math.h>
#include <soxr.h>
#include <string.h>

/* Further than the resampler's filter reaches, in frames at the lower of the two rates. */
enum { FILTER_REACH = 512 };

static double likeness_of(const int16_t *a, const int16_t *b, size_t count) {
    double shared = 0, energy = 0;
    for (size_t i = 0; i < count; i++) {
        shared += 2.0 * a[i] * b[i];
        energy += (double)a[i] * a[i] + (double)b[i] * b[i];
    }
    return shared > 0 ? shared / energy : 0;
}

bool clip_crossfade(clip *sound, uint32_t frames) {
    ph_sound_header *header = &sound->header;
    header->loop_start = MAX(header->loop_start, frames);
    if ((uint64_t)header->loop_start + frames > header->loop_end) return false;
    size_t channels = header->channels;
    const int16_t *lead = sound->samples + (header->loop_start - frames) * channels;
    int16_t *tail = sound->samples + (header->loop_end - frames) * channels;
    /* Alike signals add by amplitude and unlike ones by power; this keeps the level for either. */
    double likeness = likeness_of(lead, tail, frames * channels);
    for (size_t frame = 0; frame < frames; frame++) {
        double in = (double)(frame + 1) / frames, out = 1 - in;
        double level = sqrt(in * in + out * out + 2 * likeness * in * out);
        for (size_t i = frame * channels; i < (frame + 1) * channels; i++) {
            long blend = lround((tail[i] * out + lead[i] * in) / level);
            tail[i] = (int16_t)CLAMP(blend, INT16_MIN, INT16_MAX);
        }
    }
    /* What followed the loop no longer follows on from its end. */
    header->frames = header->loop_end;
    return true;
}

static const char *convert(const int16_t *from, size_t frames, int16_t *to, size_t room,
                           double ratio, uint32_t channels) {
    soxr_io_spec_t io = soxr_io_spec(SOXR_INT16_I, SOXR_INT16_I);
    io.flags |= SOXR_NO_DITHER;
    return soxr_oneshot(1, ratio, channels, from, frames, NULL, to, room, NULL, &io, NULL, NULL);
}

/* Played once, a sound has silence or other samples at its loop's ends, and the filter blends those
 * in. So the ends are taken from the loop as it sounds when it goes round and round. */
static const char *mend_loop(const clip *old, clip *result, double ratio) {
    size_t channels = old->header.channels, frame_size = channels * sizeof(int16_t);
    size_t start = old->header.loop_start, length = old->header.loop_end - start;
    size_t new_start = result->header.loop_start, new_length = result->header.loop_end - new_start;
    size_t reach = (size_t)(FILTER_REACH * MAX(ratio, 1));
    size_t later = (reach + new_length - 1) / new_length * new_length;
    size_t new_frames = new_start + later + 2 * reach;
    size_t frames = (size_t)((double)(new_frames + reach) / ratio);

    g_autofree int16_t *repeated = g_new(int16_t, frames * channels);
    g_autofree int16_t *converted = g_new0(int16_t, new_frames * channels);
    for (size_t i = 0; i < frames; i++)
        memcpy(repeated + i * channels,
               old->samples + (i < start ? i : start + (i - start) % length) * channels,
               frame_size);
    const char *fault = convert(repeated, frames, converted, new_frames, ratio, (uint32_t)channels);
    for (size_t i = 0; i < new_length; i++)
        memcpy(result->samples + (new_start + i) * channels,
               converted + (new_start + i + (i < reach ? later : 0)) * channels, frame_size);
    return fault;
}

const char *clip_resample(clip *sound, uint32_t rate) {
    const ph_sound_header *old = &sound->header;
    if (old->rate == rate) return NULL;
    double length = old->loop_end - old->loop_start;
    double new_length = MAX(1, round(length * rate / old->rate)), ratio = new_length / length;
    /* A loop of a frame or two cannot keep its pitch. */
    if (old->rate * ratio > PH_SOUND_HIGHEST_RATE) ratio = (double)rate / old->rate;

    clip result = {.header = *old};
    result.header.rate = (uint32_t)lround(old->rate * ratio);
    result.header.loop_start = (uint32_t)lround(old->loop_start * ratio);
    result.header.loop_end = result.header.loop_start + (uint32_t)new_length;
    result.header.frames = MAX(result.header.loop_end, (uint32_t)lround(old->frames * ratio));
    result.samples = g_new0(int16_t, (size_t)result.header.frames * old->channels);
    const char *fault = convert(sound->samples, old->frames, result.samples, result.header.frames,
                                ratio, old->channels);
    if (!fault) fault = mend_loop(sound, &result, ratio);
    clip_clear(sound);
    *sound = result;
    return fault;
}
