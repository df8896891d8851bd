/* The mixer: commands in, samples out, in integers. It belongs to one thread at a time.
 *
 *     ph_mixer_open(&mixer, &library, (ph_mix_format){44100, 2}, true);
 *     ph_mixer_apply(&mixer, &command);
 *     ph_mixer_render(&mixer, samples, 512);
 *
 * It works in blocks of 64 frames. Every voice and music track adds itself to a block of 32-bit
 * sums, and a limiter then brings the sums within 16 bits.
 */
#ifndef PH_AUDIO_MIXER_H
#define PH_AUDIO_MIXER_H

#include "audio/effects.h"
#include "audio/music.h"

typedef struct ph_mixer {
    ph_mix_format output;
    ph_effects effects;
    ph_music_bus music;
    /* The limiter sees a block ahead, so it has turned down by the time that a peak comes. */
    ph_block blocks[2];
    int32_t peaks[2];
    int mixing;    /**< which block commands and voices add to */
    int32_t limit; /**< the limiter's gain */
    bool primed;
    int16_t ready[2 * PH_BLOCK_FRAMES];
    int ready_frames;
} ph_mixer;

/** Readies a mixer that is zeroed or closed, for one or two channels. Without `synthesize`, songs
 *  are left to a sound card. False, with an error logged, on failure. */
bool ph_mixer_open(ph_mixer *mixer, const ph_audio_library *library, ph_mix_format output,
                   bool synthesize);

void ph_mixer_close(ph_mixer *mixer);

void ph_mixer_apply(ph_mixer *mixer, const ph_audio_command *command);

/** Makes interleaved frames. How they are split between calls makes no difference to them. */
void ph_mixer_render(ph_mixer *mixer, int16_t *samples, int frames);

#endif
