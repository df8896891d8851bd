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

static void open_synthesizer(ph_track *track, const ph_bank *bank) {
    (void)track, (void)bank;
}

static void start_song(const ph_music_bus *music, ph_track *track, const void *song, bool loop) {
    (void)music, (void)track, (void)song, (void)loop;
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

static void open_synthesizer(ph_track *track, const ph_bank *bank) {
    if (!track->synthesizer) track->synthesizer = ph_reserve(sizeof *track->synthesizer, "music");
    ph_opl_song_open(&track->synthesizer->song, bank);
}

static void start_song(const ph_music_bus *music, ph_track *track, const void *song, bool loop) {
    open_synthesizer(track, music->library->bank);
    ph_song_start(&track->synthesizer->song.player, song, loop);
    track->volume = SONG_VOLUME;
    ph_playhead_start(&track->head, music->output, 2, read_synthesizer, track->synthesizer);
    ph_playhead_set_speed(&track->head, PH_OPL_RATE, PH_ONE);
}

#endif

bool ph_music_bus_open(ph_music_bus *music, const ph_audio_library *library, ph_mix_format output,
                       bool synthesize) {
    *music = (ph_music_bus){library, .output = output, .synthesize = synthesize, .volume = PH_ONE};
    for (ph_track *track = music->tracks; track < music->tracks + PH_COUNT(music->tracks);
         track++) {
        if (library->has_songs && synthesize) open_synthesizer(track, library->bank);
        if (!library->has_streams) continue;
        track->reader = ph_reserve(sizeof *track->reader, "music");
        if (library->has_vorbis) track->reader->vorbis = ph_reserve(sizeof(ph_vorbis), "music");
    }
    return !library->has_streams || ph_pack_share(library->pack, &music->pack);
}

void ph_music_bus_close(ph_music_bus *music) {
    ph_pack_close(&music->pack);
    for (ph_track *track = music->tracks; track < music->tracks + PH_COUNT(music->tracks);
         track++) {
        if (track->reader) ph_release(track->reader->vorbis);
        ph_release(track->reader);
        ph_release(track->synthesizer);
        *track = (ph_track){0};
    }
}

static void start_stream(ph_music_bus *music, ph_track *track, const ph_audio_asset *stream,
                         bool loop) {
    const ph_sound_header *header = &((const ph_stream_header *)stream->bytes)->sound;
    if (!ph_stream_reader_start(track->reader, &music->pack, stream, loop)) return;
    track->volume = header->volume;
    ph_playhead_start(&track->head, music->output, (int32_t)header->channels, ph_stream_reader_read,
                      track->reader);
    ph_playhead_set_speed(&track->head, header->rate, PH_ONE);
}

/* Along a quarter of a sine, two pieces keep the same power between them as they cross. */
static void refresh(const ph_music_bus *music, ph_track *track) {
    ph_fix fade = ph_sin((ph_angle)(track->level / (FULL_LEVEL / 16384)));
    ph_playhead_set_volume(&track->head, ph_mul(ph_mul(fade, track->volume), music->volume), 0);
}

static int32_t rise_for(const ph_music_bus *music, uint32_t milliseconds) {
    int64_t blocks = (int64_t)milliseconds * music->output.rate / (1000 * PH_BLOCK_FRAMES);
    return (int32_t)(FULL_LEVEL / (blocks + 1)) + 1;
}

static int32_t level_of(const ph_track *track) {
    return track->head.playing && !track->head.fresh ? track->level : -1;
}

static void change(ph_music_bus *music, const ph_audio_command *command, ph_block *block) {
    int32_t fall = -rise_for(music, command->fade ? command->fade : PH_MUSIC_QUICK_FADE);
    for (ph_track *track = music->tracks; track < music->tracks + PH_COUNT(music->tracks);
         track++) {
        track->rise = ph_min(track->rise, fall);
        if (track->head.fresh) track->head.playing = false;
    }
    const ph_audio_library *library = music->library;
    const ph_audio_asset *stream = ph_audio_library_find(library, command->id, PH_CHUNK_STREAM);
    const ph_audio_asset *song = ph_audio_library_find(library, command->id, PH_CHUNK_SONG);
    if (!stream && !(song && music->synthesize)) return;

    ph_track *track = &music->tracks[level_of(&music->tracks[1]) < level_of(&music->tracks[0])];
    if (track->head.playing) ph_playhead_cut(&track->head, block);
    if (stream)
        start_stream(music, track, stream, !command->once);
    else if (song)
        start_song(music, track, song->bytes, !command->once);
    track->level = command->fade ? 0 : FULL_LEVEL;
    track->rise = command->fade ? -fall : 0;
    if (track->head.playing) refresh(music, track);
}

void ph_music_bus_apply(ph_music_bus *music, const ph_audio_command *command, ph_block *block) {
    if (command->type == PH_AUDIO_MUSIC) change(music, command, block);
    if (command->type != PH_AUDIO_VOLUME || command->owner != PH_BUS_MUSIC) return;
    music->volume = command->volume;
    for (int i = 0; i < PH_COUNT(music->tracks); i++)
        if (music->tracks[i].head.playing) refresh(music, &music->tracks[i]);
}

static void fade(const ph_music_bus *music, ph_track *track) {
    track->level = ph_clamp(track->level + track->rise, 0, FULL_LEVEL);
    refresh(music, track);
    if (track->level == 0) ph_playhead_stop(&track->head);
    if (track->level == 0 || track->level == FULL_LEVEL) track->rise = 0;
}

void ph_music_bus_mix(ph_music_bus *music, ph_block *block) {
    for (ph_track *track = music->tracks; track < music->tracks + PH_COUNT(music->tracks);
         track++) {
        if (!track->head.playing) continue;
        ph_playhead_mix(&track->head, block);
        if (track->rise) fade(music, track);
    }
}
