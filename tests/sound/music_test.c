#include "studio.h"

#include "audio/device.h"
#include "base/memory.h"
#include "pack/sound_format.h"

static void change_music(ph_id id, uint32_t fade, bool once) {
    order((ph_audio_command){.type = PH_AUDIO_MUSIC, .id = id, .fade = fade, .once = once});
}

TEST(an_ogg_streams_as_libvorbis_decodes_it_and_loops_to_the_sample) {
    enum { START = 30011, LENGTH = 51234 };
    const char *path =
        record("music/a.ogg", (tone){.right_hertz = 1234,
                                     .frames = 100000,
                                     .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                     .tags = {"LOOPSTART=30011", "LoopLength=51234"}});
    ph_id id = shelve("MUSIC_A", path, SOUND_FOR_ANY);
    studio_start(RATE, 2);
    change_music(id, 0, false);
    track heard = right_of(hear(200000)), source = right_of(read_back(path));
    for (int i = 64; i < heard.frames; i++)
        assert_near(sample_at(heard, i),
                    sample_at(source, i < START ? i : START + (i - START) % LENGTH), 2);
}

TEST(an_ogg_of_whole_cycles_has_no_click_where_it_loops) {
    for (int eighth = 0; eighth < 4; eighth++) {
        ph_id id = shelve_tone("MUSIC_A", (tone){.frames = 12300, .phase = eighth * G_PI / 4});
        studio_start(RATE, 2);
        change_music(id, 0, false);
        track heard = part_of(hear(40000), 100, 39000);
        /* The wave's own steepest step is 628. */
        assert_in_range(largest_step(&heard, 1), 600, 720);
        assert_near(millihertz_of(heard), 441000, 10);
    }
}

TEST(a_cross_fade_keeps_the_power_even_and_ends_on_time) {
    ph_id old = shelve_tone("MUSIC_OLD", (tone){0});
    ph_id next = shelve_tone("MUSIC_NEXT", (tone){.hertz = 700, .rate = 32000});
    studio_start(RATE, 2);
    change_music(old, 0, false);
    hear(5000);
    change_music(next, 1000, false);
    track heard = hear(RATE * 5 / 4);
    for (int tenth = 1; tenth < 10; tenth++) {
        track moment = part_of(heard, tenth * RATE / 10 - 1000, 2000);
        assert_near(level_at(moment, 441), lround(10000 * cos(tenth * G_PI / 20)), 400);
        assert_near(level_at(moment, 700), lround(10000 * sin(tenth * G_PI / 20)), 400);
    }
    assert_near(level_at(part_of(heard, RATE + 500, 5000), 441), 0, 10);
    change_music(0, 100, false);
    assert_int_equal(peak_of(part_of(hear(RATE / 4), RATE / 8, RATE / 10)), 0);
}

TEST(changing_music_in_the_middle_of_a_fade_does_not_click) {
    ph_id ids[] = {shelve_tone("MUSIC_A", (tone){.hertz = 100}),
                   shelve_tone("MUSIC_B", (tone){.hertz = 150})};
    studio_start(RATE, 2);
    track heard[12];
    for (int i = 0; i < PH_COUNT(heard); i++) {
        change_music(ids[i % 2], i % 3 ? 300 : 0, false);
        heard[i] = hear(1000 + 700 * i);
    }
    assert_in_range(largest_step(heard, PH_COUNT(heard)), 100, 600);
}

TEST(music_played_once_ends) {
    ph_id id = shelve_tone("MUSIC_A", (tone){.frames = 10000});
    studio_start(RATE, 1);
    change_music(id, 0, true);
    assert_near(level_at(hear(10000), 441), 10000, 300);
    assert_int_equal(peak_of(part_of(hear(5000), 500, 4500)), 0);
}

TEST(long_music_takes_no_more_memory_than_short) {
    shelve_tone("MUSIC_A", (tone){.rate = 8000});
    studio_start(8000, 1);
    size_t with_short = ph_reserved();
    assert_true(ph_audio_stop());
    size_t for_short = with_short - ph_reserved();
    ph_id id = shelve_tone("MUSIC_A", (tone){.rate = 8000, .frames = 8000 * 40});
    const ph_pack *pack = studio_pack();
    size_t before = ph_reserved();
    assert_true(ph_audio_start(&(ph_audio_setup){.pack = pack, .device = true}));
    change_music(id, 0, true);
    assert_near(level_at(part_of(hear(8000 * 40), 8000 * 39, 4000), 441), 10000, 500);
    assert_int_equal(ph_reserved() - before, for_short);
}

TEST(sound_stops_and_starts_again_with_another_pack_and_keeps_no_memory) {
    for (int run = 1; run <= 3; run++) {
        ph_id music = shelve_tone("MUSIC_A", (tone){.hertz = 441 * run, .frames = 10000});
        shelve_song("MUSIC_ORGAN");
        const ph_pack *pack = studio_pack();
        size_t before = ph_reserved();
        ph_headless.audio = (ph_audio_device){.rate = RATE, .channels = 1};
        assert_true(ph_audio_start(&(ph_audio_setup){pack, true, scratch("run.wav")}));
        assert_int_equal(peak_of(hear(1000)), 0);
        change_music(music, 0, false);
        assert_near(level_at(hear(10000), 441 * run), 10000, 500);
        assert_true(ph_audio_stop());
        assert_int_equal(ph_reserved(), before);
    }
}

TEST(music_for_dos_needs_no_decoder_and_loops_cleanly) {
    const char *path =
        record("music/b.wav",
               (tone){.right_hertz = 441, .frames = 50000, .loop_start = 20030, .loop_end = 40030});
    ph_id id = shelve("MUSIC_B", path, SOUND_FOR_DOS);
    const ph_pack *pack = studio_pack();
    assert_in_range(pack->header.size, 12500, 14000);
    shelve("MUSIC_B", path, SOUND_FOR_DOS);
    studio_start(11025, 1);
    change_music(id, 0, false);
    track heard = hear(30000);
    for (int i = 100; i < heard.frames; i++)
        assert_near(sample_at(heard, i), lround(10000 * sin(2 * G_PI * 441 * i / 11025)), 60);
}

TEST(reading_music_ahead_changes_no_sample) {
    const char *path =
        record("music/b.wav",
               (tone){.right_hertz = 441, .frames = 50000, .loop_start = 20030, .loop_end = 40030});
    ph_id id = shelve("MUSIC_B", path, SOUND_FOR_DOS);
    studio_start(11025, 1);
    change_music(id, 0, false);
    for (int done = 0; done < 30000; done += 300) {
        ph_audio_read_ahead();
        track heard = hear(300);
        for (int i = done ? 0 : 100; i < heard.frames; i++)
            assert_near(sample_at(heard, i),
                        lround(10000 * sin(2 * G_PI * 441 * (done + i) / 11025)), 60);
    }
}

TEST(a_song_plays_in_tune_on_the_synthesizer_and_follows_the_music_bus) {
    ph_id id = shelve_song("MUSIC_ORGAN");
    studio_start(48000, 2);
    change_music(id, 0, false);
    track heard = part_of(hear(16000), 6000, 10000);
    assert_in_range(level_at(heard, 440), 1000, 20000);
    assert_in_range(level_at(heard, 440 * 44100.0 / 48000), 0, level_at(heard, 440) / 10);
    ph_volume_set(PH_BUS_MUSIC, 0);
    assert_int_equal(peak_of(part_of(hear(2000), 500, 1500)), 0);
    ph_volume_set(PH_BUS_MUSIC, PH_ONE);
}

static uint8_t registers[512];

static void note_write(uint16_t address, uint8_t value) {
    registers[address] = value;
}

/* Runs the card's timer, and says whether a key is then down. */
static bool key_down_after(int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 4) ph_audio_advance_card(4000);
    for (int voice = 0; voice < 18; voice++)
        if (registers[voice / 9 * 256 + 0xb0 + voice % 9] & 0x20) return true;
    return false;
}

TEST(with_a_real_chip_songs_go_to_it_and_not_to_the_mixer) {
    ph_id id = shelve_song("MUSIC_ORGAN");
    const ph_pack *pack = studio_pack();
    ph_headless.audio = (ph_audio_device){11025, 1, PH_CHIP_OPL3};
    ph_headless.on_opl_write = note_write;
    assert_true(ph_audio_start(&(ph_audio_setup){.pack = pack, .device = true}));
    assert_false(key_down_after(20));
    change_music(id, 0, false);
    assert_true(key_down_after(20));
    assert_int_equal(peak_of(hear(2000)), 0);
    change_music(0, 200, false);
    assert_true(key_down_after(180));
    assert_false(key_down_after(40));
    change_music(id, 0, false);
    assert_true(key_down_after(20));
    assert_true(ph_audio_stop());
    assert_false(key_down_after(0));
}

TEST(a_stream_that_lacks_a_part_logs_an_error_and_falls_silent) {
    g_autoptr(sound_asset) asset =
        sound_import(record("music/c.wav", (tone){0}), SOUND_FOR_DOS, NULL);
    for (guint part = 0; part < 2; part++)
        shelve_chunk("MUSIC_C", part, asset->type, asset->parts->pdata[part]);
    studio_start(11025, 1);
    log_capture();
    change_music(ph_id_of("MUSIC_C"), 0, false);
    assert_near(level_at(hear(2000), 441), 10000, 100);
    assert_int_equal(peak_of(part_of(hear(5000), 1000, 4000)), 0);
    assert_logged("damaged in MUSIC_C");
}

TEST(a_sound_whose_loop_overruns_it_is_refused_at_load) {
    const struct {
        ph_sound_header header;
        int16_t samples[2];
    } chunk = {{RATE, 1, 2, 0, 3, PH_ONE}, {0}};
    g_autoptr(GBytes) bytes = g_bytes_new(&chunk, sizeof chunk);
    shelve_chunk("SOUND_BAD", 0, PH_CHUNK_SOUND, bytes);
    log_capture();
    assert_false(ph_audio_start(&(ph_audio_setup){.pack = studio_pack(), .device = true}));
    assert_logged("damaged in SOUND_BAD");
}
