/* Songs on a sound card's own OPL chip. There is only one, so a cross-fade is a fade out and then
 * a fade in. */
#ifndef PH_AUDIO_CARD_H
#define PH_AUDIO_CARD_H

#include "audio/command.h"
#include "audio/library.h"
#include "audio/song.h"

typedef struct ph_card {
    const ph_audio_library *library;
    ph_song_player player;
    int volume;
    ph_audio_command next;
    bool changing;
    int32_t wait; /**< microseconds until `next` starts */
} ph_card;

/** Silences the chip. The library has songs. */
void ph_card_open(ph_card *card, const ph_audio_library *library, bool opl2);

/** Obeys a command about music or its volume. Music that is not a song is silence here. */
void ph_card_apply(ph_card *card, const ph_audio_command *command);

void ph_card_advance(ph_card *card, int32_t microseconds);

#endif
