#include "audio/wav.h"

#include "audio/audio.h"
#include "base/log.h"
#include "base/memory.h"

enum {
    FRAME_SIZE = 4,
    MOST_FRAMES = 3 * 3600 * PH_WAV_RATE,
    BATCH_FRAMES = 256,
    LONGEST_RING_OUT = 3 * PH_WAV_RATE - 2 * BATCH_FRAMES,
};

typedef struct wav_header {
    char riff[4];
    uint32_t riff_size;
    char wave[4], format[4];
    uint32_t format_size;
    uint16_t encoding, channels;
    uint32_t rate, bytes_a_second;
    uint16_t frame_size, bits;
    char data[4];
    uint32_t data_size;
} wav_header;

static void write_header(const ph_wav *wav) {
    const wav_header header = {
        .riff = {'R', 'I', 'F', 'F'},
        .riff_size = wav->frames * FRAME_SIZE + (uint32_t)sizeof header - 8,
        .wave = {'W', 'A', 'V', 'E'},
        .format = {'f', 'm', 't', ' '},
        .format_size = 16,
        .encoding = 1,
        .channels = 2,
        .rate = PH_WAV_RATE,
        .bytes_a_second = PH_WAV_RATE * FRAME_SIZE,
        .frame_size = FRAME_SIZE,
        .bits = 16,
        .data = {'d', 'a', 't', 'a'},
        .data_size = wav->frames * FRAME_SIZE,
    };
    ph_platform_file_write(wav->file, 0, &header, sizeof header);
}

static bool refuse(const ph_wav *wav) {
    ph_log(PH_LOG_ERROR, "%s: the sound cannot be written: %s; check the folder and its free space",
           wav->path, ph_platform_error());
    return false;
}

bool ph_wav_create(ph_wav *wav, const char *path) {
    wav->path = path;
    wav->frames = 0;
    wav->file = ph_platform_file_create(PH_PLACE_PATH, path);
    if (!wav->file) return refuse(wav);
    write_header(wav);
    return true;
}

void ph_wav_record(ph_wav *wav, uint32_t frames) {
    while (frames > 0 && wav->frames < MOST_FRAMES) {
        int16_t samples[2 * BATCH_FRAMES];
        uint32_t count = frames < BATCH_FRAMES ? frames : BATCH_FRAMES;
        ph_mixer_render(&wav->mixer, samples, (int)count);
        ph_platform_file_write(wav->file, (uint32_t)sizeof(wav_header) + wav->frames * FRAME_SIZE,
                               samples, count * FRAME_SIZE);
        wav->frames += count;
        frames -= count;
    }
    if (frames > 0) ph_warn_once("%s: the sound file ends here, at three hours", wav->path);
}

bool ph_wav_finish(ph_wav *wav) {
    write_header(wav);
    bool stored = ph_platform_file_close(wav->file);
    wav->file = NULL;
    return stored || refuse(wav);
}

static uint32_t frames_for(uint32_t count, uint32_t in_a_second) {
    uint64_t frames = ((uint64_t)count * PH_WAV_RATE + in_a_second - 1) / in_a_second;
    return frames < UINT32_MAX ? (uint32_t)frames : UINT32_MAX;
}

static void record_once(ph_wav *wav, const ph_audio_asset *asset) {
    bool sound = asset->chunk->type == PH_CHUNK_SOUND;
    ph_mixer_apply(&wav->mixer, &(ph_audio_command){.type = sound ? PH_AUDIO_PLAY : PH_AUDIO_MUSIC,
                                                    .id = asset->chunk->id,
                                                    .once = true,
                                                    .volume = PH_ONE,
                                                    .pitch = PH_ONE,
                                                    .place.nearness = PH_AUDIO_FULL});
    if (asset->chunk->type != PH_CHUNK_SONG) {
        const ph_sound_header *header = asset->bytes;
        ph_wav_record(wav, frames_for(header->frames, header->rate));
        return;
    }
    const ph_song_header *song = asset->bytes;
    ph_wav_record(wav, frames_for(song->milliseconds, 1000));
    for (int rung = 0; rung < LONGEST_RING_OUT && wav->mixer.music.tracks[0].head.playing;
         rung += BATCH_FRAMES)
        ph_wav_record(wav, BATCH_FRAMES);
}

static bool preview(const ph_audio_library *library, ph_id id, const char *wav_path) {
    const ph_chunk *chunk = ph_pack_find(library->pack, id, 0);
    const ph_audio_asset *asset = chunk && chunk->type != PH_CHUNK_BANK
                                      ? ph_audio_library_find(library, id, chunk->type)
                                      : NULL;
    if (!asset) {
        ph_log(PH_LOG_ERROR, "the pack has no sound or music with the id %08x", (unsigned)id);
        return false;
    }
    ph_wav *wav = ph_reserve(sizeof *wav, "the sound file");
    bool started =
        ph_mixer_open(&wav->mixer, library, ph_wav_format, true) && ph_wav_create(wav, wav_path);
    if (started) record_once(wav, asset);
    ph_mixer_close(&wav->mixer);
    bool stored = started && ph_wav_finish(wav);
    ph_release(wav);
    return stored;
}

bool ph_audio_preview(const ph_pack *pack, ph_id id, const char *wav_path) {
    ph_audio_library library;
    bool stored = ph_audio_library_load(&library, pack) && preview(&library, id, wav_path);
    ph_audio_library_release(&library);
    return stored;
}
