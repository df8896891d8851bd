#include "audio/card.h"

#include "audio/music.h"

enum { LONGEST_FADE = 1000000 };

static void write_register(void *context, int address, uint8_t value) {
    (void)context;
    ph_platform_opl_write((uint16_t)address, value);
}

void ph_card_open(ph_card *card, const ph_audio_library *library, bool opl2) {
    *card = (ph_card){.library = library, .volume = PH_SONG_FULL_VOLUME};
    ph_song_open(&card->player, library->bank, (ph_opl_port){write_register, NULL, opl2});
}

static const ph_audio_asset *next_song(const ph_card *card) {
    return ph_audio_library_find(card->library, card->next.id, PH_CHUNK_SONG);
}

void ph_card_apply(ph_card *card, const ph_audio_command *command) {
    if (command->type == PH_AUDIO_VOLUME) {
        card->volume = command->volume * PH_SONG_FULL_VOLUME / PH_ONE;
        if (!card->changing) ph_song_fade(&card->player, card->volume, 0);
        return;
    }
    card->next = *command;
    card->changing = true;
    card->wait = 0;
    if (card->next.fade > LONGEST_FADE) card->next.fade = LONGEST_FADE;
    if (ph_song_finished(&card->player)) return;
    if (next_song(card)) card->next.fade /= 2;
    int32_t fade_out = card->next.fade ? (int32_t)card->next.fade : PH_MUSIC_QUICK_FADE;
    ph_song_fade(&card->player, 0, fade_out);
    card->wait = fade_out * 1000;
}

static void start_next(ph_card *card) {
    const ph_audio_asset *song = next_song(card);
    card->changing = false;
    ph_song_stop(&card->player);
    if (!song) return;
    ph_song_fade(&card->player, 0, 0);
    ph_song_fade(&card->player, card->volume, (int32_t)card->next.fade);
    ph_song_start(&card->player, song->bytes, !card->next.once);
}

void ph_card_advance(ph_card *card, int32_t microseconds) {
    if (card->changing && card->wait <= 0) start_next(card);
    if (card->changing) card->wait -= microseconds;
    ph_song_advance(&card->player, microseconds);
}
