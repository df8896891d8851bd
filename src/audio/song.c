#include "audio/song.h"

#include "base/bytes.h"

#include <phosphor/check.h>
#include <stddef.h>

enum { MILLISECOND = 1000, VOLUME_SCALE = PH_FM_FULL_AMPLITUDE / PH_SONG_FULL_VOLUME };

/* A fade keeps more bits than the amplitude has, so that a slow one still moves evenly. */
enum { FADE_SCALE = 1 << 14 };

static uint32_t wait_of(const uint8_t *event) {
    return (event[0] & 15U) << 8 | event[1];
}

static bool event_valid(const uint8_t *event, uint32_t bytes_left) {
    int kind = event[0] >> 4;
    if (kind > PH_SONG_END || ph_song_event_size(kind) > bytes_left) return false;
    if (kind == PH_SONG_BEND || kind == PH_SONG_WAIT) return true;
    for (uint32_t i = 1; i < ph_song_event_size(kind); i++)
        if (event[i] >= PH_SONG_KEYS) return false;
    return true;
}

bool ph_song_valid(const ph_song_header *song, uint32_t size) {
    const uint8_t *bytes = (const uint8_t *)song;
    uint64_t time = 0, loop_start = UINT64_MAX;
    bool looped = false;
    for (uint32_t at = sizeof *song; at < size; at += ph_song_event_size(bytes[at] >> 4)) {
        if (!event_valid(bytes + at, size - at)) return false;
        if (at == song->loop_offset) loop_start = time;
        int kind = bytes[at] >> 4;
        if (kind == PH_SONG_WAIT) time += wait_of(bytes + at);
        if (kind == PH_SONG_LOOP_END) {
            /* A loop that took no time would never give the processor back. */
            if (time <= loop_start || time - loop_start != song->loop_milliseconds) return false;
            looped = true;
        }
        if (kind == PH_SONG_END)
            return at + 1 == size && time == song->milliseconds &&
                   looped == (song->loop_milliseconds > 0);
    }
    return false;
}

bool ph_bank_valid(const ph_bank *bank, uint32_t size) {
    if (size != sizeof *bank) return false;
    for (int i = 0; i < PH_SONG_KEYS; i++)
        if (bank->melodic[i].layout > PH_BANK_JOINED || bank->drums[i].layout > PH_BANK_JOINED)
            return false;
    return true;
}

void ph_song_open(ph_song_player *player, const ph_bank *bank, ph_opl_port port) {
    *player = (ph_song_player){0};
    ph_voices_open(&player->voices, bank, port);
    ph_song_fade(player, PH_SONG_FULL_VOLUME, 0);
}

void ph_song_stop(ph_song_player *player) {
    ph_voices_reset(&player->voices);
    player->song = NULL;
}

void ph_song_start(ph_song_player *player, const ph_song_header *song, bool loop) {
    ph_song_stop(player);
    player->song = song;
    player->next = (const uint8_t *)(song + 1);
    player->wait = 0;
    player->loop = loop;
}

bool ph_song_finished(const ph_song_player *player) {
    return !player->song;
}

static void advance_fade(ph_song_player *player, int32_t milliseconds) {
    if (milliseconds >= player->fade_left) {
        player->amplitude = player->amplitude_goal;
        player->fade_left = 0;
    } else {
        int32_t slope = (player->amplitude_goal - player->amplitude) / player->fade_left;
        player->amplitude += slope * milliseconds;
        player->fade_left -= milliseconds;
    }
    ph_voices_attenuate(&player->voices, ph_fm_attenuation(player->amplitude / FADE_SCALE));
}

void ph_song_fade(ph_song_player *player, int volume, int32_t milliseconds) {
    volume = volume < 0 ? 0 : volume > PH_SONG_FULL_VOLUME ? PH_SONG_FULL_VOLUME : volume;
    player->amplitude_goal = volume * VOLUME_SCALE * FADE_SCALE;
    player->fade_left = milliseconds;
    advance_fade(player, 0);
}

static void change_channel(ph_voices *voices, const uint8_t *event) {
    ph_fm_channel *channel = &voices->channels[event[0] & 15], before = *channel;
    switch (event[0] >> 4) {
    case PH_SONG_VOLUME: channel->attenuation = event[1]; break;
    case PH_SONG_PAN: channel->pan = event[1]; break;
    case PH_SONG_VIBRATO: channel->vibrato = event[1]; break;
    default: channel->bend = (int16_t)(((event[1] | event[2] << 8) ^ 0x8000) - 0x8000); break;
    }
    /* Where a song loops, it says again how every channel is set. */
    if (!ph_same_bytes(&before, channel, sizeof before)) ph_voices_update(voices, event[0] & 15);
}

static void play_event(ph_song_player *player) {
    ph_voices *voices = &player->voices;
    const uint8_t *event = player->next;
    int kind = event[0] >> 4, channel = event[0] & 15;
    player->next += ph_song_event_size(kind);
    switch (kind) {
    case PH_SONG_NOTE_OFF: ph_voices_note_off(voices, channel, event[1]); break;
    case PH_SONG_NOTE_ON:
    case PH_SONG_DRUM:
        ph_voices_note_on(voices, channel, event[1], event[2], kind == PH_SONG_DRUM);
        break;
    case PH_SONG_PROGRAM: voices->channels[channel].program = event[1]; break;
    case PH_SONG_SILENCE: ph_voices_silence(voices, channel); break;
    case PH_SONG_WAIT: player->wait += (int32_t)wait_of(event) * MILLISECOND; break;
    case PH_SONG_LOOP_END:
        if (!player->loop) break;
        ph_voices_release_all(voices);
        player->next = (const uint8_t *)player->song + player->song->loop_offset;
        break;
    case PH_SONG_END:
        ph_voices_release_all(voices);
        player->song = NULL;
        break;
    default: change_channel(voices, event); break;
    }
}

void ph_song_advance(ph_song_player *player, int32_t microseconds) {
    PH_REQUIRE(microseconds >= 0 && microseconds <= 1000 * MILLISECOND,
               "a song advances by at most a second at a time, not by %d microseconds",
               (int)microseconds);
    if (player->song) player->wait -= microseconds;
    while (player->song && player->wait < 0) play_event(player);
    int32_t milliseconds = (player->spare + microseconds) / MILLISECOND;
    player->spare += microseconds - milliseconds * MILLISECOND;
    ph_voices_advance(&player->voices, (uint32_t)milliseconds);
    if (player->fade_left > 0) advance_fade(player, milliseconds);
}
