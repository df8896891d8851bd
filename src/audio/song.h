/* The sequencer: plays a song as OPL register writes, the same for a sound card and the
 * synthesizer.
 *
 *     ph_song_open(&player, bank, port);
 *     ph_song_start(&player, song, true);
 *     ph_song_advance(&player, 1000000 / 280);      // from a timer, 280 times a second
 *
 * A player has no state outside its struct, takes no locks and calls nothing but its port, so it
 * may run in an interrupt or an audio thread. Calls on one player must not overlap.
 */
#ifndef PH_AUDIO_SONG_H
#define PH_AUDIO_SONG_H

#include "audio/voice.h"

/** Volumes are amplitudes, from 0 to this. */
enum { PH_SONG_FULL_VOLUME = 256 };

typedef struct ph_song_player {
    ph_voices voices;
    const ph_song_header *song; /**< NULL once it has ended */
    const uint8_t *next;
    int32_t wait; /**< microseconds until the next event */
    bool loop;
    int32_t spare; /**< microseconds that have passed and do not yet make a millisecond */
    int32_t amplitude, amplitude_goal;
    int32_t fade_left; /**< milliseconds */
} ph_song_player;

/** Whether the `size` bytes of a PH_CHUNK_SONG are safe to play. */
bool ph_song_valid(const ph_song_header *song, uint32_t size);

/** Whether the `size` bytes of a PH_CHUNK_BANK are safe to play. */
bool ph_bank_valid(const ph_bank *bank, uint32_t size);

/** Sets up a player at full volume, and silences the chip. `bank` must outlive the player. */
void ph_song_open(ph_song_player *player, const ph_bank *bank, ph_opl_port port);

/** Stops what is playing and starts `song`, whose chunk must stay in memory until it has ended. */
void ph_song_start(ph_song_player *player, const ph_song_header *song, bool loop);

/** Ends the song. Its notes die away within 20 ms, with no click. */
void ph_song_stop(ph_song_player *player);

/** Moves evenly to `volume` over `milliseconds`, which may be 0. It carries over between songs. */
void ph_song_fade(ph_song_player *player, int volume, int32_t milliseconds);

/** Plays the events of the next `microseconds`, which is at most a second. */
void ph_song_advance(ph_song_player *player, int32_t microseconds);

/** Whether the song has ended or been stopped. Its last notes may still be ringing. */
bool ph_song_finished(const ph_song_player *player);

#endif
