#include "audio/music.h"

#include "audio/opl_song.h"
#include "base/memory.h"
#include "codec/vorbis.h"

#include <phosphor/sound.h>

enum {
    FULL_LEVEL = 1 << 29,
    SYNTHESIZER_FRAMES = 256,
    SONG_VOLUME = 2 * PH_ONE, /* General MIDI leaves more headroom than recordings do. */
};

typedef struct ph_synthesizer {
    ph_opl_song song;
    int16_t samples[2][SYNTHESIZER_FRAMES];
} ph_synthesizer;

#ifdef PH_NO_SYNTHESIZER

static void open_synthesizer(ph_deck *deck, const ph_bank *bank) {
    (void)deck, (void)bank;
}

static void start_song(const ph_decks *music, ph_deck *deck, const void *song, bool loop) {
    (void)music, (void)deck, (void)song, (void)loop;
}

#else

static ph_span read_synthesizer(void *source) {
    ph_synthesizer *synthesizer = source;
    if (ph_opl_song_silent(&synthesizer->song)) return (ph_span){0};
    int16_t stereo[2 * SYNTHESIZER_FRAMES];
    ph_opl_song_render(&synthesizer->song, stereo, SYNTHESIZER_FRAMES);
    for (int i = 0; i < SYNTHESIZER_FRAMES; i++) {
        synthesizer->samples[0][i] = stereo[2 * i];
        synthesizer->samples[1][i] = stereo[2 * i + 1];
    }
    return (ph_span){{synthesizer->samples[0], synthesizer->samples[1]}, SYNTHESIZER_FRAMES};
}

static void open_synthesizer(ph_deck *deck, const ph_bank *bank) {
    if (!deck->synthesizer) deck->synthesizer = ph_reserve(sizeof *deck->synthesizer, "music");
    ph_opl_song_open(&deck->synthesizer->song, bank);
}

static void start_song(const ph_decks *music, ph_deck *deck, const void *song, bool loop) {
    open_synthesizer(deck, music->library->bank);
    ph_song_start(&deck->synthesizer->song.player, song, loop);
    deck->volume = SONG_VOLUME;
    ph_playhead_start(&deck->head, music->output, 2, read_synthesizer, deck->synthesizer);
    ph_playhead_set_speed(&deck->head, PH_OPL_RATE, PH_ONE);
}

#endif

bool ph_decks_open(ph_decks *music, const ph_audio_library *library, ph_mix_format output,
                   bool synthesize) {
    *music = (ph_decks){library, .output = output, .synthesize = synthesize, .volume = PH_ONE};
    for (ph_deck *deck = music->decks; deck < music->decks + PH_COUNT(music->decks); deck++) {
        if (library->has_songs && synthesize) open_synthesizer(deck, library->bank);
        if (!library->has_streams) continue;
        deck->tape = ph_reserve(sizeof *deck->tape, "music");
        if (library->has_vorbis) deck->tape->vorbis = ph_reserve(sizeof(ph_vorbis), "music");
    }
    return !library->has_streams || ph_pack_share(library->pack, &music->reader);
}

void ph_decks_close(ph_decks *music) {
    ph_pack_close(&music->reader);
    for (ph_deck *deck = music->decks; deck < music->decks + PH_COUNT(music->decks); deck++) {
        if (deck->tape) ph_release(deck->tape->vorbis);
        ph_release(deck->tape);
        ph_release(deck->synthesizer);
        *deck = (ph_deck){0};
    }
}

static void start_stream(ph_decks *music, ph_deck *deck, const ph_audio_asset *stream, bool loop) {
    const ph_sound_header *header = &((const ph_stream_header *)stream->bytes)->sound;
    if (!ph_tape_start(deck->tape, &music->reader, stream, loop)) return;
    deck->volume = header->volume;
    ph_playhead_start(&deck->head, music->output, (int32_t)header->channels, ph_tape_read,
                      deck->tape);
    ph_playhead_set_speed(&deck->head, header->rate, PH_ONE);
}

/* Along a quarter of a sine, two pieces keep the same power between them as they cross. */
static void refresh(const ph_decks *music, ph_deck *deck) {
    ph_fix fade = ph_sin((ph_angle)(deck->level / (FULL_LEVEL / 16384)));
    ph_playhead_set_volume(&deck->head, ph_mul(ph_mul(fade, deck->volume), music->volume), 0);
}

static int32_t rise_for(const ph_decks *music, uint32_t milliseconds) {
    int64_t blocks = (int64_t)milliseconds * music->output.rate / (1000 * PH_BLOCK_FRAMES);
    return (int32_t)(FULL_LEVEL / (blocks + 1)) + 1;
}

static int32_t level_of(const ph_deck *deck) {
    return deck->head.playing && !deck->head.fresh ? deck->level : -1;
}

static void change(ph_decks *music, const ph_audio_command *command, ph_block *block) {
    int32_t fall = -rise_for(music, command->fade ? command->fade : PH_MUSIC_QUICK_FADE);
    for (ph_deck *deck = music->decks; deck < music->decks + PH_COUNT(music->decks); deck++) {
        deck->rise = ph_min(deck->rise, fall);
        if (deck->head.fresh) deck->head.playing = false;
    }
    const ph_audio_library *library = music->library;
    const ph_audio_asset *stream = ph_audio_library_find(library, command->id, PH_CHUNK_STREAM);
    const ph_audio_asset *song = ph_audio_library_find(library, command->id, PH_CHUNK_SONG);
    if (!stream && !(song && music->synthesize)) return;

    ph_deck *deck = &music->decks[level_of(&music->decks[1]) < level_of(&music->decks[0])];
    if (deck->head.playing) ph_playhead_cut(&deck->head, block);
    if (stream)
        start_stream(music, deck, stream, !command->once);
    else if (song)
        start_song(music, deck, song->bytes, !command->once);
    deck->level = command->fade ? 0 : FULL_LEVEL;
    deck->rise = command->fade ? -fall : 0;
    if (deck->head.playing) refresh(music, deck);
}

void ph_decks_apply(ph_decks *music, const ph_audio_command *command, ph_block *block) {
    if (command->verb == PH_AUDIO_MUSIC) change(music, command, block);
    if (command->verb != PH_AUDIO_VOLUME || command->owner != PH_BUS_MUSIC) return;
    music->volume = command->volume;
    for (int i = 0; i < PH_COUNT(music->decks); i++)
        if (music->decks[i].head.playing) refresh(music, &music->decks[i]);
}

static void fade(const ph_decks *music, ph_deck *deck) {
    deck->level = ph_clamp(deck->level + deck->rise, 0, FULL_LEVEL);
    refresh(music, deck);
    if (deck->level == 0) ph_playhead_stop(&deck->head);
    if (deck->level == 0 || deck->level == FULL_LEVEL) deck->rise = 0;
}

void ph_decks_mix(ph_decks *music, ph_block *block) {
    for (ph_deck *deck = music->decks; deck < music->decks + PH_COUNT(music->decks); deck++) {
        if (!deck->head.playing) continue;
        ph_playhead_mix(&deck->head, block);
        if (deck->rise) fade(music, deck);
    }
}
