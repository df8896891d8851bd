#include "audio/mixer.h"

#include "base/bytes.h"
#include "base/kernels.h"

enum {
    LIMIT_BITS = 15,
    NO_LIMIT = 1 << LIMIT_BITS,
    LOUDEST = INT16_MAX - 1,
    RECOVERIES_IN_A_SECOND = 3,
};

bool ph_mixer_open(ph_mixer *mixer, const ph_audio_library *library, ph_mix_format output,
                   bool synthesize) {
    *mixer = (ph_mixer){
        .output = output,
        .effects = {.library = library, .output = output, .volume = PH_ONE},
    };
    return ph_music_bus_open(&mixer->music, library, output, synthesize);
}

void ph_mixer_close(ph_mixer *mixer) {
    ph_music_bus_close(&mixer->music);
}

void ph_mixer_apply(ph_mixer *mixer, const ph_audio_command *command) {
    ph_effects_apply(&mixer->effects, command, &mixer->blocks[mixer->mixing]);
    ph_music_bus_apply(&mixer->music, command, &mixer->blocks[mixer->mixing]);
}

/* Drops the block's extra bits, and gives a bound on its samples' size. */
static int32_t finish_block(ph_block *block, int channels) {
    int32_t peak = 0;
    for (int channel = 0; channel < channels; channel++) {
        int32_t *sums = block->sums[channel];
        PH_UNROLL_SCALAR for (int i = 0; i < PH_BLOCK_FRAMES; i++) {
            sums[i] = ph_shift_down(sums[i], PH_BLOCK_FRACTION_BITS);
            peak = ph_max(peak, sums[i] < 0 ? ~sums[i] : sums[i]);
        }
    }
    return peak + 1;
}

static void mix_block(ph_mixer *mixer) {
    ph_block *block = &mixer->blocks[mixer->mixing];
    ph_effects_mix(&mixer->effects, block);
    ph_music_bus_mix(&mixer->music, block);
    mixer->peaks[mixer->mixing] = finish_block(block, mixer->output.channels);
    mixer->mixing = !mixer->mixing;
}

static int32_t limit_for(int32_t peak) {
    return peak > INT16_MAX + 1 ? LOUDEST * NO_LIMIT / peak : NO_LIMIT;
}

static void limit(int32_t *sums, int32_t from, int32_t to) {
    int32_t gain = from * PH_BLOCK_FRAMES;
    for (int i = 0; i < PH_BLOCK_FRAMES; i++, gain += to - from)
        sums[i] = ph_shift_down(sums[i] * (gain / PH_BLOCK_FRAMES), LIMIT_BITS);
}

static void interleave(int16_t *restrict to, const ph_block *restrict block, int channels) {
    if (channels == 1) {
        PH_UNROLL_SCALAR for (int i = 0; i < PH_BLOCK_FRAMES; i++) to[i] =
            (int16_t)block->sums[0][i];
        return;
    }
    for (int i = 0; i < PH_BLOCK_FRAMES; i++) {
        to[2 * i] = (int16_t)block->sums[0][i];
        to[2 * i + 1] = (int16_t)block->sums[1][i];
    }
}

static void make_ready(ph_mixer *mixer) {
    if (!mixer->primed) {
        mix_block(mixer);
        mixer->limit = limit_for(mixer->peaks[!mixer->mixing]);
        mixer->primed = true;
    }
    mix_block(mixer);
    ph_block *block = &mixer->blocks[mixer->mixing];
    int32_t recovery = NO_LIMIT * PH_BLOCK_FRAMES * RECOVERIES_IN_A_SECOND / mixer->output.rate;
    int32_t from = mixer->limit;
    mixer->limit = ph_min(from + recovery, limit_for(ph_max(mixer->peaks[0], mixer->peaks[1])));
    if (from < NO_LIMIT || mixer->limit < NO_LIMIT)
        for (int channel = 0; channel < mixer->output.channels; channel++)
            limit(block->sums[channel], from, mixer->limit);
    interleave(mixer->ready, block, mixer->output.channels);
    ph_fill(block, 0, (size_t)mixer->output.channels * sizeof block->sums[0]);
    mixer->ready_frames = PH_BLOCK_FRAMES;
}

void ph_mixer_render(ph_mixer *mixer, int16_t *samples, int frames) {
    int channels = mixer->output.channels;
    while (frames > 0) {
        if (mixer->ready_frames == 0) make_ready(mixer);
        int count = ph_min(frames, mixer->ready_frames);
        ph_copy(samples, mixer->ready + (PH_BLOCK_FRAMES - mixer->ready_frames) * channels,
                (size_t)(count * channels) * sizeof *samples);
        mixer->ready_frames -= count;
        samples += count * channels;
        frames -= count;
    }
}
