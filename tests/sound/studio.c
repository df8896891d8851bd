#include "studio.h"

#include "audio/device.h"
#include "import/bank/bank.h"
#include "import/midi/midi.h"
#include "pack/song_format.h"
#include "writer/writer.h"

#include <glib/gstdio.h>
#include <ogg/ogg.h>

static char *folder;
static GPtrArray *kept;
static pack_writer *shelf;

static void *keep(void *memory) {
    if (!kept) kept = g_ptr_array_new();
    g_ptr_array_add(kept, memory);
    return memory;
}

static void remove_tree(const char *path) {
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        remove_tree(keep(g_build_filename(path, name, NULL)));
    g_remove(path);
}

static void clean_up(void) {
    remove_tree(folder);
}

const char *scratch(const char *name) {
    if (!folder) {
        folder = g_dir_make_tmp("phosphor-XXXXXX", NULL);
        atexit(clean_up);
    }
    char *path = keep(g_build_filename(folder, name, NULL));
    g_mkdir_with_parents(keep(g_path_get_dirname(path)), 0700);
    return path;
}

const char *write_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch(name);
    g_remove(path);
    assert_true(g_file_set_contents_full(path, bytes, (gssize)size, 0, 0600, NULL));
    return path;
}

const char *write_text(const char *name, const char *text) {
    return write_bytes(name, text, strlen(text));
}

/* libsndfile writes only the well-known tags, so each is written as one of those, with room for
 * the wanted name in its value, and then overwritten. */
static void rewrite_tags(const char *name, const char *const *tags) {
    static const char *const stand_ins[] = {"TITLE=", "ALBUM=", "GENRE="};
    char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(scratch(name), &bytes, &size, NULL));
    unsigned char *page = (unsigned char *)keep(bytes) + 58;
    ogg_page comments = {page, 27 + page[26], page + 27 + page[26], 0};
    for (int i = 0; i < page[26]; i++) comments.body_len += page[27 + i];
    for (int i = 0; i < 3 && tags[i]; i++)
        for (long at = 0; at < comments.body_len; at++)
            if (g_ascii_strncasecmp((char *)comments.body + at, stand_ins[i], 6) == 0)
                memmove(comments.body + at, tags[i], strlen(tags[i]));
    ogg_page_checksum_set(&comments);
    write_bytes(name, bytes, size);
}

const char *record(const char *name, tone wanted) {
    static const int stand_ins[] = {SF_STR_TITLE, SF_STR_ALBUM, SF_STR_GENRE};
    SF_INFO info = {.samplerate = wanted.rate ? wanted.rate : RATE,
                    .channels = wanted.right_hertz > 0 ? 2 : 1,
                    .format = wanted.format ? wanted.format : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(scratch(name), SFM_WRITE, &info);
    assert_non_null(file);
    SF_INSTRUMENT instrument = {
        .loop_count = 1, .loops = {{SF_LOOP_FORWARD, wanted.loop_start, wanted.loop_end, 0}}};
    if (wanted.loop_end) sf_command(file, SFC_SET_INSTRUMENT, &instrument, sizeof instrument);
    sf_command(file, SFC_SET_SCALE_INT_FLOAT_WRITE, NULL, SF_TRUE);
    for (int i = 0; i < 3 && wanted.tags[i]; i++)
        sf_set_string(file, stand_ins[i], wanted.tags[i] + 6);
    double level = wanted.level > 0 ? wanted.level : 10000;
    double left_hertz = wanted.hertz > 0 ? wanted.hertz : 441;
    int frames = wanted.frames ? wanted.frames : info.samplerate;
    int16_t *samples = keep(g_new(int16_t, (size_t)(frames * info.channels)));
    for (int i = 0; i < frames; i++)
        for (int side = 0; side < info.channels; side++)
            samples[i * info.channels + side] =
                (int16_t)lround(level * sin(2 * G_PI * (side ? wanted.right_hertz : left_hertz) *
                                                i / info.samplerate +
                                            wanted.phase));
    for (int i = 0; i < frames; i += 1024)
        sf_writef_short(file, samples + i * info.channels, MIN(1024, frames - i));
    sf_close(file);
    if (wanted.tags[0]) rewrite_tags(name, wanted.tags);
    return scratch(name);
}

void shelve_chunk(const char *spelling, uint32_t part, ph_chunk_type type, GBytes *bytes) {
    if (!shelf) shelf = pack_writer_new();
    pack_writer_add(shelf, spelling, part, type, bytes);
}

ph_id shelve(const char *spelling, const char *path, sound_target target) {
    g_autoptr(GError) error = NULL;
    g_autoptr(sound_asset) asset = sound_import(path, target, &error);
    assert_string_equal(error ? error->message : "", "");
    for (guint i = 0; i < asset->parts->len; i++)
        shelve_chunk(spelling, i, asset->type, asset->parts->pdata[i]);
    return ph_id_of(spelling);
}

ph_id shelve_tone(const char *spelling, tone wanted) {
    bool music = g_str_has_prefix(spelling, "MUSIC_");
    if (music) wanted.format = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
    return shelve(spelling, record(music ? "music/t.ogg" : "sounds/t.wav", wanted), SOUND_FOR_ANY);
}

ph_id shelve_song(const char *spelling) {
    static const char file[] = "MThd\0\0\0\6\0\0\0\1\0\x30"
                               "MTrk\0\0\0\x0f"
                               "\0\xc0\x10\0\x90\x45\x7f\x60\x80\x45\0\0\xff\x2f\0";
    g_autoptr(GBytes) midi = g_bytes_new_static(file, sizeof file - 1);
    g_autoptr(GBytes) song = midi_convert("organ.mid", midi, NULL);
    g_autoptr(GBytes) bank = bank_default();
    assert_non_null(song);
    shelve_chunk(spelling, 0, PH_CHUNK_SONG, song);
    shelve_chunk(PH_BANK_NAME, 0, PH_CHUNK_BANK, bank);
    return ph_id_of(spelling);
}

const ph_pack *studio_pack(void) {
    static ph_pack pack;
    assert_true(ph_audio_stop());
    ph_pack_close(&pack);
    if (!shelf) shelf = pack_writer_new();
    GBytes *bytes = keep(pack_writer_bytes(shelf, NULL));
    g_clear_pointer(&shelf, pack_writer_free);
    assert_non_null(bytes);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    assert_true(ph_pack_open(&pack, NULL, NULL));
    return &pack;
}

void studio_start(int rate, int channels) {
    ph_headless.audio = (ph_audio_device){.rate = rate, .channels = channels};
    assert_true(ph_audio_start(&(ph_audio_setup){.pack = studio_pack(), .device = true}));
}

ph_audio_command playing(ph_id id) {
    return (ph_audio_command){
        .id = id, .volume = PH_ONE, .pitch = PH_ONE, .place.nearness = PH_AUDIO_FULL};
}

void order(ph_audio_command command) {
    assert_true(ph_audio_send(&command));
}

track hear(int frames) {
    int channels = ph_headless.audio.channels;
    int16_t *samples = keep(g_new0(int16_t, (size_t)(frames * channels)));
    /* An awkward size, so that loops and blocks end in the middle of a buffer. */
    for (int at = 0; at < frames; at += 333)
        assert_true(ph_audio_render(samples + at * channels, MIN(333, frames - at)));
    return (track){samples, frames, channels, ph_headless.audio.rate};
}

track read_back(const char *path) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    assert_non_null(file);
    int16_t *samples = keep(g_new0(int16_t, (size_t)(info.frames * info.channels)));
    assert_int_equal(sf_readf_short(file, samples, info.frames), info.frames);
    sf_close(file);
    return (track){samples, (int)info.frames, info.channels, info.samplerate};
}

track right_of(track left) {
    left.samples++;
    return left;
}

track part_of(track whole, int from, int frames) {
    assert_in_range(from + frames, 1, whole.frames);
    return (track){whole.samples + from * whole.stride, frames, whole.stride, whole.rate};
}

int sample_at(track heard, int frame) {
    return heard.samples[frame * heard.stride];
}

int level_at(track heard, double hertz) {
    double real = 0, imaginary = 0;
    for (int i = 0; i < heard.frames; i++) {
        double weighed = sample_at(heard, i) * (1 - cos(2 * G_PI * i / heard.frames));
        real += weighed * cos(2 * G_PI * hertz * i / heard.rate);
        imaginary += weighed * sin(2 * G_PI * hertz * i / heard.rate);
    }
    return (int)lround(2 * hypot(real, imaginary) / heard.frames);
}

int millihertz_of(track heard) {
    double first = 0, last = 0;
    int crossings = 0;
    for (int i = 1; i < heard.frames; i++) {
        double before = sample_at(heard, i - 1), after = sample_at(heard, i);
        if (before >= 0 || after < 0) continue;
        last = i - after / (after - before);
        if (crossings++ == 0) first = last;
    }
    return crossings < 2 ? 0 : (int)lround(1000.0 * heard.rate * (crossings - 1) / (last - first));
}

int peak_of(track heard) {
    int peak = 0;
    for (int i = 0; i < heard.frames; i++) peak = MAX(peak, abs(sample_at(heard, i)));
    return peak;
}

int largest_step(const track *heard, int count) {
    int largest = 0, last = sample_at(*heard, 0);
    for (; count > 0; count--, heard++)
        for (int i = 0; i < heard->frames; last = sample_at(*heard, i++))
            largest = MAX(largest, abs(sample_at(*heard, i) - last));
    return largest;
}
