/* A sequencer wired to a synthesizer of its own: a song as samples at PH_OPL_RATE.
 *
 *     ph_opl_song_open(&music, bank);
 *     ph_song_start(&music.player, song, true);
 *     ph_opl_song_render(&music, stereo, 512);
 */
#ifndef PH_AUDIO_OPL_SONG_H
#define PH_AUDIO_OPL_SONG_H

#include "audio/opl.h"
#include "audio/song.h"

/** It points into itself, so it must not move once it is open. */
typedef struct ph_opl_song {
    ph_song_player player;
    ph_opl chip;
    int32_t frames_left; /**< before the sequencer's next step */
    int32_t remainder;   /**< of the steps' length in microseconds */
    int32_t offsets[2];  /**< the constant part of each side, which is taken away */
} ph_opl_song;

/** Resets the chip and opens the player on it. */
void ph_opl_song_open(ph_opl_song *music, const ph_bank *bank);

/** Advances the song and makes `frames` stereo frames. How they are split between calls makes no
 *  difference to them. */
void ph_opl_song_render(ph_opl_song *music, int16_t *stereo, int frames);

/** Whether the song has ended and its last notes have died away, which can take many seconds. */
bool ph_opl_song_silent(const ph_opl_song *music);

#endif
