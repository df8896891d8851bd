/* What the importer accepts must load and play with no error. What it refuses is put into a pack as
 * it is, and the engine must refuse or survive it. */
#include "audio/mixer.h"
#include "fuzz.h"
#include "import/sound/recording.h"
#include "import/sound/sound.h"
#include "platform/hosted/hosted.h"
#include "writer/writer.h"

static bool complained;

static void note_complaint(ph_log_level level, const char *line) {
    (void)level, (void)line;
    complained = true;
}

/* libsndfile does not free libvorbis's state when it refuses an Ogg header. */
const char *leaks_of_others(void) __asm__("__lsan_default_suppressions");
const char *leaks_of_others(void) {
    return "leak:libvorbis.so\n";
}

static void play(pack_writer *writer) {
    static uint8_t directory[1 << 22];
    static ph_audio_library library;
    static ph_mixer mixer;
    g_autoptr(GBytes) bytes = pack_writer_bytes(writer, NULL);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    ph_arena arena = ph_arena_over(directory, sizeof directory);
    ph_pack pack;
    if (!ph_pack_open(&pack, NULL, &arena)) abort();
    if (ph_audio_library_load(&library, &pack) &&
        ph_mixer_open(&mixer, &library, (ph_mix_format){8000, 2}, false)) {
        ph_audio_command command = {.type = library.has_streams ? PH_AUDIO_MUSIC : PH_AUDIO_LOOP,
                                    .id = ph_id_of("ASSET"),
                                    .volume = PH_ONE,
                                    .pitch = PH_ONE,
                                    .place.nearness = PH_AUDIO_FULL};
        int16_t samples[2 * 2000];
        ph_mixer_apply(&mixer, &command);
        ph_mixer_render(&mixer, samples, PH_COUNT(samples) / 2);
        ph_mixer_close(&mixer);
    }
    ph_pack_close(&pack);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { HEADER_SIZE = sizeof(ph_stream_header) };
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    ph_hosted_listen(note_complaint);
    for (int music = 0; music < 2; music++) {
        g_autoptr(sound_asset) asset = sound_decode(music ? "music/a" : "sounds/a", bytes,
                                                    size % 2 ? SOUND_FOR_DOS : SOUND_FOR_ANY, NULL);
        g_autoptr(pack_writer) writer = pack_writer_new();
        if (asset) {
            pack_writer_add_parts(writer, "ASSET", asset->type, asset->parts);
        } else if (music && size > HEADER_SIZE) {
            pack_writer_add_copy(writer, "ASSET", 0, PH_CHUNK_STREAM, data, HEADER_SIZE);
            pack_writer_add_copy(writer, "ASSET", 1, PH_CHUNK_STREAM, data + HEADER_SIZE,
                                 size - HEADER_SIZE);
        } else {
            pack_writer_add(writer, "ASSET", 0, PH_CHUNK_SOUND, bytes);
        }
        complained = false;
        play(writer);
        if (asset && complained) abort();
    }
    return 0;
}

static void seed_recording(int format, int rate, int channels) {
    short samples[1200];
    for (int i = 0; i < PH_COUNT(samples); i++) samples[i] = (short)(i % 50 * 400);
    memory_file memory = {.written = g_byte_array_new()};
    SF_INFO info = {.samplerate = rate, .channels = channels, .format = format};
    SNDFILE *file = memory_file_open(&memory, SFM_WRITE, &info);
    SF_INSTRUMENT instrument = {.loop_count = 1, .loops = {{SF_LOOP_FORWARD, 10, 590, 0}}};
    sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof instrument);
    sf_set_string(file, SF_STR_TITLE, "LOOPSTART=5");
    sf_write_short(file, samples, PH_COUNT(samples));
    sf_close(file);
    fuzz_seed_bytes(g_byte_array_free_to_bytes(memory.written));
}

void fuzz_seeds(void) {
    seed_recording(SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000, 1);
    seed_recording(SF_FORMAT_WAVEX | SF_FORMAT_FLOAT, 44100, 2);
    seed_recording(SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 48000, 3);
    seed_recording(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 8000, 1);
    seed_recording(SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 8000, 1);

    const struct {
        ph_stream_header header;
        uint8_t packets[2][259];
    } stream = {{{11025, 1, 512, 0, 512, PH_ONE}, PH_STREAM_SCALED, 1, 0},
                {{1, 1, 9}, {1, 1, 200}}};
    fuzz_seed(&stream, sizeof stream);
    const struct {
        ph_sound_header header;
        int16_t samples[8];
    } sound = {{44100, 2, 4, 1, 3, PH_ONE}, {1000, -32768, 32767}};
    fuzz_seed(&sound, sizeof sound);
}
