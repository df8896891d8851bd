#include "studio.h"

#include "pack/sound_format.h"

enum { OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS };

static ph_sound_header header_of(const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(sound_asset) asset = sound_import(path, SOUND_FOR_ANY, &error);
    assert_string_equal(error ? error->message : "", "");
    return *(const ph_sound_header *)g_bytes_get_data(asset->parts->pdata[0], NULL);
}

static void expect_refusal(const char *path, const char *part) {
    g_autoptr(GError) error = NULL;
    g_autoptr(sound_asset) asset = sound_import(path, SOUND_FOR_ANY, &error);
    assert_null(asset);
    assert_contains(error->message, part);
}

static bool is_music(const char *name, int seconds) {
    const char *path = record(name, (tone){.rate = 8000, .frames = 8000 * seconds, .format = OGG});
    g_autoptr(sound_asset) asset = sound_import(path, SOUND_FOR_DOS, NULL);
    assert_int_equal(asset->type, asset->music ? PH_CHUNK_STREAM : PH_CHUNK_SOUND);
    return asset->music;
}

static track looped(const char *path, int frames) {
    ph_audio_command loop = playing(shelve("SOUND_A", path, SOUND_FOR_ANY));
    loop.type = PH_AUDIO_LOOP;
    studio_start(RATE, 1);
    order(loop);
    return hear(frames);
}

TEST(every_format_gives_the_same_tone_as_a_sound_and_as_music) {
    static const int formats[] = {
        SF_FORMAT_WAV | SF_FORMAT_PCM_U8,          SF_FORMAT_WAVEX | SF_FORMAT_PCM_24,
        SF_FORMAT_WAV | SF_FORMAT_FLOAT,           SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
        SF_FORMAT_AIFF | SF_FORMAT_PCM_16,         SF_FORMAT_OGG | SF_FORMAT_OPUS,
        SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, OGG};
    for (int i = 0; i < 2 * PH_COUNT(formats); i++) {
        const char *path = record(i % 2 ? "music/any" : "sounds/any",
                                  (tone){.rate = 48000, .frames = 12000, .format = formats[i / 2]});
        ph_id id = shelve("ANY", path, SOUND_FOR_ANY);
        assert_true(ph_audio_preview(studio_pack(), id, scratch("out.wav")));
        track heard = read_back(scratch("out.wav"));
        assert_int_equal(heard.frames, RATE / 4);
        assert_near(level_at(heard, 441), 10000, 300);
    }
    assert_true(sound_has_extension("a/Boom.WAV"));
    assert_false(sound_has_extension("a.wav/boom.png"));
}

TEST(the_sidecar_then_the_folder_then_the_length_says_what_is_music) {
    assert_false(is_music("assets/zap.ogg", 9));
    assert_true(is_music("assets/theme.ogg", 10));
    assert_true(is_music("assets/Music/act 1/jingle.ogg", 1));
    assert_false(is_music("assets/music/sfx/rain.ogg", 10));
    assert_false(is_music("music/game/assets/zap.ogg", 1));
    write_text("assets/sounds/fanfare.ini", "kind = music\n");
    assert_true(is_music("assets/sounds/fanfare.ogg", 1));
}

TEST(a_smpl_chunk_gives_its_loop_with_the_last_sample_included) {
    static const char file[] =
        "RIFF\x78\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0"
        "data\x10\0\0\0aabbccddeeffgghh"
        "smpl\x3c\0\0\0----------------------------\1\0\0\0\0\0\0\0"
        "----\0\0\0\0\2\0\0\0\6\0\0\0\0\0\0\0\0\0\0\0";
    ph_sound_header header = header_of(write_bytes("smpl.wav", file, sizeof file - 1));
    assert_int_equal(header.loop_start, 2);
    assert_int_equal(header.loop_end, 7);
}

TEST(tags_give_loops_in_samples_or_as_times) {
    ph_sound_header header = header_of(
        record("a.ogg", (tone){.format = OGG, .tags = {"loop_start=0:00.5", "LOOP_END= 40000 "}}));
    assert_int_equal(header.loop_start, 22050);
    assert_int_equal(header.loop_end, 40000);
    assert_int_equal(
        header_of(record("a.ogg", (tone){.format = OGG, .tags = {"LOOPSTART=7"}})).loop_end, RATE);
    expect_refusal(record("a.ogg", (tone){.format = OGG, .tags = {"LOOPSTART=soon"}}),
                   "a.ogg: the LOOPSTART tag is not a number");
}

TEST(marks_left_from_before_a_trim_get_a_warning) {
    log_capture();
    assert_int_equal(header_of(record("a.wav", (tone){.loop_end = RATE + 1})).loop_end, RATE);
    assert_string_equal(log_captured(), "");
    ph_sound_header header = header_of(record("a.wav", (tone){.loop_start = 9, .loop_end = 50000}));
    assert_int_equal(header.loop_start, 9);
    assert_int_equal(header.loop_end, RATE);
    assert_logged("from sample 9 to 50000");
    header = header_of(record("a.ogg", (tone){.format = OGG, .tags = {"LOOPSTART=50000"}}));
    assert_int_equal(header.loop_start, 0);
    assert_logged("all of it loops");
}

TEST(flac_tags_give_loops_too) {
    static const char block[] = "\4\0\0\x19\0\0\0\0\1\0\0\0\x0d\0\0\0LOOPSTART=321";
    enum { AFTER_STREAM_INFO = 42 };
    g_autoptr(GMappedFile) plain = g_mapped_file_new(
        record("plain.flac", (tone){.format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16}), false, NULL);
    g_autoptr(GString) file = g_string_new_len(g_mapped_file_get_contents(plain),
                                               (gssize)g_mapped_file_get_length(plain));
    g_string_insert_len(file, AFTER_STREAM_INFO, block, sizeof block - 1);
    assert_int_equal(header_of(write_bytes("tagged.flac", file->str, file->len)).loop_start, 321);
}

TEST(a_loop_keeps_its_pitch_and_has_no_seam_after_a_change_of_rate) {
    static const tone tones[] = {
        {.hertz = 480, .rate = 48000, .frames = 100, .phase = 1},
        {.hertz = 320, .rate = 32000, .frames = 3000, .loop_start = 777, .loop_end = 2077},
        {.hertz = 400, .rate = 8000, .frames = 4000, .phase = 2},
    };
    for (int i = 0; i < PH_COUNT(tones); i++) {
        track heard = looped(record("loop.wav", tones[i]), RATE);
        double turn = 2 * G_PI * tones[i].hertz / RATE;
        assert_near(millihertz_of(heard), lround(tones[i].hertz * 1000), 20);
        /* Each sample of a sine follows from the two before it, and a seam would not. */
        for (int at = 100; at < heard.frames; at++)
            assert_near(sample_at(heard, at) + sample_at(heard, at - 2),
                        lround(2 * cos(turn) * sample_at(heard, at - 1)), 12);
    }
}

TEST(a_sharp_start_does_not_ring_at_the_end_after_a_change_of_rate) {
    const char *path = scratch("bang.wav");
    SF_INFO info = {.samplerate = 22050, .channels = 1, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    static const short bang[4000] = {0, 30000, 30000, -30000, -30000};
    sf_writef_short(file, bang, PH_COUNT(bang));
    sf_close(file);
    ph_id id = shelve("SOUND_BANG", path, SOUND_FOR_ANY);
    studio_start(RATE, 1);
    order(playing(id));
    assert_in_range(peak_of(hear(2000)), 30000, 32768);
    assert_int_equal(peak_of(hear(8000)), 0);
}

TEST(a_file_that_does_not_give_its_length_is_measured) {
    enum { LENGTH_AT = 22 };
    g_autoptr(GMappedFile) flac = g_mapped_file_new(
        record("known.flac", (tone){.format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16}), true, NULL);
    char *bytes = g_mapped_file_get_contents(flac);
    memset(bytes + LENGTH_AT, 0, 4);
    const char *path = write_bytes("streamed.flac", bytes, g_mapped_file_get_length(flac));
    g_autoptr(sound_asset) asset = sound_import(path, SOUND_FOR_ANY, NULL);
    assert_false(asset->music);
    assert_int_equal(header_of(path).frames, RATE);
}

TEST(a_crossfade_hides_the_seam_of_a_rough_loop) {
    const char *path = record("rough.wav", (tone){.frames = 10025});
    track heard = looped(path, 30000);
    assert_in_range(largest_step(&heard, 1), 9000, 10000);
    write_text("rough.ini", "\xef\xbb\xbf[Sound]\r\nCrossFade = 50\r\n");
    heard = looped(path, 30000);
    assert_in_range(largest_step(&heard, 1), 600, 660);
    for (int at = 0; at < 29000; at += 100)
        assert_near(peak_of(part_of(heard, at, 100)), 10000, 400);
    write_text("rough.ini", "crossfade = 200\n");
    expect_refusal(path, "too short for a crossfade of 200 ms");
}

TEST(a_sidecar_overrides_the_file_and_its_mistakes_are_named) {
    const char *path = record("boom.wav", (tone){.loop_start = 5, .loop_end = 50});
    write_text("boom.ini", "loop start = 100\nvolume = 50\n");
    assert_int_equal(header_of(path).loop_start, 100);
    assert_int_equal(header_of(path).loop_end, RATE);
    assert_near(level_at(looped(path, 5000), 441), 5000, 5);
    write_text("boom.ini", "\nvolume = 0.5\n");
    expect_refusal(path, "boom.ini:2: ");
    write_text("boom.ini", "loop_end = 50000\n");
    expect_refusal(path, "from sample 0 to 50000");
    write_text("boom.ini", "frame = 16x16\n");
    expect_refusal(path, "boom.ini:1: ");
    write_text("boom.png", "");
    assert_int_equal(header_of(path).loop_start, 5);
    write_text("boom.wav.ini", "loop_end = 9\n");
    assert_int_equal(header_of(path).loop_end, 9);
}

TEST(a_description_that_is_shared_with_any_picture_or_font_is_not_the_sounds) {
    const char *others[] = {"a.bmp", "b.JPG", "c.aseprite", "d.ttf"};
    for (int i = 0; i < PH_COUNT(others); i++) {
        g_autofree char *sound = g_strdup_printf("%c.wav", *others[i]);
        g_autofree char *description = g_strdup_printf("%c.ini", *others[i]);
        const char *path = record(sound, (tone){.loop_start = 5, .loop_end = 50});
        write_text(description, "pivot = 1, 1\n");
        write_text(others[i], "");
        assert_int_equal(header_of(path).loop_start, 5);
    }
}

TEST(what_follows_a_crossfaded_loop_is_kept_and_joins_smoothly) {
    const char *path = record("bell.wav", (tone){.frames = 20000, .loop_end = 10025});
    write_text("bell.ini", "crossfade = 50\n");
    assert_int_equal(header_of(path).frames, 20000);
    ph_id id = shelve("SOUND_BELL", path, SOUND_FOR_ANY);
    studio_start(RATE, 1);
    order(playing(id));
    track heard = part_of(hear(20000), 1000, 18000);
    assert_in_range(largest_step(&heard, 1), 600, 660);
    assert_near(peak_of(part_of(heard, 17000, 1000)), 10000, 5);
}

static GByteArray *recorded_bytes(tone wanted) {
    char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(record("whole", wanted), &bytes, &size, NULL));
    return g_byte_array_new_take((guint8 *)bytes, size);
}

static guint find_bytes(const GByteArray *file, guint from, const void *wanted, size_t size) {
    while (memcmp(file->data + from, wanted, size) != 0) assert_true(++from + size <= file->len);
    return from;
}

static void expect_damaged(const GByteArray *file, size_t size) {
    expect_refusal(write_bytes("cut", file->data, size),
                   "cut: the recording is damaged or cut off");
}

enum { MP3_FORMAT = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, MP3_FRAME = 1152 };

static guint next_mp3_frame(const GByteArray *file, guint from) {
    return find_bytes(file, from, file->data, 2);
}

/* Without its first frame, which holds the count of the others. Its bit rate varies. */
static GByteArray *mp3_of_unknown_length(void) {
    GByteArray *file = recorded_bytes((tone){.format = MP3_FORMAT, .frames = 3 * RATE});
    return g_byte_array_remove_range(file, 0, next_mp3_frame(file, 1));
}

static void append_tag(GByteArray *file) {
    static const guint8 tag[128] = "TAG\xff\xfb\x90";
    g_byte_array_append(file, tag, sizeof tag);
}

TEST(an_mp3_is_read_to_its_end_with_any_tags) {
    g_autoptr(GByteArray) file = recorded_bytes((tone){.format = MP3_FORMAT, .frames = 3 * RATE});
    append_tag(file);
    assert_int_equal(header_of(write_bytes("a.mp3", file->data, file->len)).frames, 3 * RATE);
    g_autoptr(GByteArray) other = mp3_of_unknown_length();
    append_tag(other);
    assert_in_range(header_of(write_bytes("b.mp3", other->data, other->len)).frames, 3 * RATE,
                    3 * RATE + 3 * MP3_FRAME);
    g_byte_array_append(file, other->data, other->len);
    assert_in_range(header_of(write_bytes("c.mp3", file->data, file->len)).frames, 6 * RATE,
                    6 * RATE + 6 * MP3_FRAME);
    g_autoptr(GByteArray) slower = recorded_bytes((tone){.format = MP3_FORMAT, .rate = 22050});
    g_byte_array_append(file, slower->data, slower->len);
    assert_in_range(header_of(write_bytes("d.mp3", file->data, file->len)).frames, 7 * RATE,
                    7 * RATE + 12 * MP3_FRAME);
}

TEST(an_mp3_is_read_whatever_lies_before_and_after_its_frames) {
    static const guint8 before[300] = "ID3\3\0\0\0\0\0\x0a\0\0\0\0\0\0\0\0\0\0TAG";
    g_autoptr(GByteArray) file = recorded_bytes((tone){.format = MP3_FORMAT, .frames = 3 * RATE});
    g_byte_array_append(g_byte_array_prepend(file, before, sizeof before),
                        (const guint8 *)"\xff\xff\xff", 3);
    assert_int_equal(header_of(write_bytes("a.mp3", file->data, file->len)).frames, 3 * RATE);
}

TEST(ogg_files_that_are_joined_play_one_after_the_other) {
    g_autoptr(GByteArray) file = recorded_bytes((tone){.format = OGG});
    g_autoptr(GByteArray) slower =
        recorded_bytes((tone){.format = OGG, .rate = 22050, .frames = 11025});
    g_byte_array_append(file, slower->data, slower->len);
    assert_int_equal(header_of(write_bytes("a.ogg", file->data, file->len)).frames, RATE * 3 / 2);
}

TEST(a_wav_whose_notes_are_damaged_is_read) {
    static const guint8 notes[] = "LIST\x20\0\0\0INFOIXYZ\xf8\xff\xff\xff"
                                  "12345678901234567890";
    g_autoptr(GByteArray) file = recorded_bytes((tone){0});
    guint samples = find_bytes(file, 0, "data", 4);
    g_autoptr(GByteArray) noted = g_byte_array_append(g_byte_array_new(), file->data, samples);
    g_byte_array_append(g_byte_array_append(noted, notes, sizeof notes - 1), file->data + samples,
                        file->len - samples);
    assert_int_equal(header_of(write_bytes("a.wav", noted->data, noted->len)).frames, RATE);
}

/* Three patterns that each end after four rows, of 120 ms. The last jumps back to the second. */
TEST(a_module_is_music_that_loops_where_the_song_does) {
    enum { SAMPLE = 42, ORDERS = 950, PATTERNS = 1084, PATTERN = 1024, ROW = 16, WAVE = 32 };
    static uint8_t file[PATTERNS + 3 * PATTERN + WAVE];
    memcpy(file + SAMPLE, (const uint8_t[]){0, WAVE / 2, 0, 64, 0, 0, 0, WAVE / 2}, 8);
    memcpy(file + ORDERS, (const uint8_t[]){3, 127, 0, 1, 2}, 5);
    memcpy(file + PATTERNS - 4, (const uint8_t[]){'M', '.', 'K', '.', 0x01, 0xac, 0x10, 0}, 8);
    for (int i = 0; i < 3; i++)
        memcpy(file + PATTERNS + i * PATTERN + 3 * ROW + 2, i < 2 ? "\x0d" : "\x0b\x01", 2);
    memset(file + PATTERNS + 3 * PATTERN, 100, WAVE / 2);
    const char *path = write_bytes("song.mod", file, sizeof file);
    g_autoptr(sound_asset) song = sound_import(path, SOUND_FOR_DOS, NULL);
    assert_true(song && song->music);
    ph_sound_header header = header_of(path);
    assert_near(header.loop_start, RATE * 485 / 1000, 2);
    assert_int_equal(header.loop_end - header.loop_start, RATE * 960 / 1000);
    expect_refusal(write_text("go.mod", "module example"), "not a module");
}

TEST(an_mp3_that_has_lost_a_part_is_refused) {
    g_autoptr(GByteArray) file = recorded_bytes((tone){.format = MP3_FORMAT, .frames = 3 * RATE});
    expect_damaged(file, next_mp3_frame(file, file->len / 2));
    g_autoptr(GByteArray) other = mp3_of_unknown_length();
    guint middle = next_mp3_frame(other, other->len / 2);
    for (guint more = 1; more < 40; more += 6) expect_damaged(other, middle + more);
    expect_damaged(other, other->len - 1);
    memset(other->data + middle, 0, 500);
    expect_damaged(other, other->len);
}

TEST(damaged_files_are_refused_and_not_played_short) {
    static const int formats[] = {0,
                                  OGG,
                                  MP3_FORMAT,
                                  SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                                  SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
                                  SF_FORMAT_WAV | SF_FORMAT_PCM_16 | SF_ENDIAN_BIG};
    for (int i = 0; i < PH_COUNT(formats); i++) {
        g_autoptr(GByteArray) file =
            recorded_bytes((tone){.format = formats[i], .frames = 3 * RATE});
        expect_damaged(file, file->len * 9 / 10);
    }
    g_autoptr(GByteArray) ogg = recorded_bytes((tone){.format = OGG, .frames = 9 * RATE});
    guint page = find_bytes(ogg, ogg->len * 6 / 10, "OggS", 4);
    expect_damaged(ogg, page + 1);
    log_capture();
    assert_in_range(header_of(write_bytes("open.ogg", ogg->data, page)).frames, RATE, 9 * RATE - 1);
    assert_logged("open.ogg: nothing marks the end");
    expect_refusal(write_text("empty.wav", ""), "empty.wav: this is not a recording");
    expect_refusal(write_text("page.ogg", "<html>Not found</html>"), "this is not a recording");
    expect_refusal(record("slow.wav", (tone){.rate = 500}), "limits of 1000 to");
    expect_refusal(record("music/tiny.wav", (tone){.frames = 100}), "make it a sound");
}
