#include "studio.h"

#include "audio/device.h"
#include "base/timer.h"

static void expect_one_warning_then_silence(const char *fault) {
    ph_audio_command play = playing(shelve_tone("SOUND_A", (tone){.frames = 100}));
    ph_headless.audio_fault = fault;
    log_capture();
    studio_start(RATE, 2);
    ph_headless.audio_fault = NULL;
    for (int tick = 0; tick < 1000; tick++) {
        assert_false(ph_audio_send(&play));
        ph_audio_tick();
    }
    assert_logged(fault);
    assert_logged("silent");
    assert_string_equal(strchr(log_captured(), '\n'), "\n");
}

TEST(with_no_device_a_game_warns_once_and_goes_on) {
    expect_one_warning_then_silence("No such device");
}

TEST(with_a_busy_device_a_game_warns_once_and_goes_on) {
    expect_one_warning_then_silence("Device or resource busy");
}

TEST(commands_can_be_carried_as_bytes_to_another_mixer) {
    ph_id id = shelve_tone("SOUND_A", (tone){0});
    studio_start(RATE, 2);
    order(playing(id));
    ph_audio_command carried[8];
    int count = 0;
    while (count < PH_COUNT(carried) && ph_audio_take(&carried[count])) count++;
    assert_int_equal(peak_of(hear(1000)), 0);

    shelve_tone("SOUND_OTHER", (tone){.hertz = 1000});
    shelve_tone("SOUND_A", (tone){0});
    studio_start(48000, 2);
    for (int i = 0; i < count; i++) order(carried[i]);
    assert_near(level_at(hear(5000), 441), 10000, 20);
}

TEST(the_wav_file_keeps_time_with_the_ticks_and_skips_muted_ones) {
    ph_audio_command play = playing(shelve_tone("SOUND_A", (tone){.frames = 5000}));
    const char *path = scratch("game.wav");
    assert_true(ph_audio_start(&(ph_audio_setup){.pack = studio_pack(), .wav_path = path}));
    ph_tick_rate_set(62500);
    for (int tick = 0; tick < 145; tick++) {
        ph_audio_mute(tick < 20);
        if (tick == 10 || tick == 45) assert_int_equal(ph_audio_send(&play), tick == 45);
        ph_audio_tick();
    }
    ph_tick_rate_set(60000);
    assert_true(ph_audio_stop());
    track file = read_back(path);
    assert_int_equal(file.frames, 2 * RATE);
    assert_int_equal(peak_of(part_of(file, 0, RATE * 4 / 10)), 0);
    assert_near(level_at(part_of(file, RATE * 4 / 10 + 128, 4800), 441), 10000, 20);
}

TEST(a_wav_file_that_cannot_be_made_is_an_error) {
    log_capture();
    assert_false(
        ph_audio_start(&(ph_audio_setup){.pack = studio_pack(), .wav_path = "/dev/null/a.wav"}));
    assert_logged("/dev/null/a.wav: the sound cannot be written");
}

TEST(a_preview_plays_once_and_a_song_rings_out) {
    ph_id sound = shelve_tone("SOUND_A", (tone){.rate = 22050, .frames = 1000, .loop_end = 500});
    ph_id stream = shelve_tone("MUSIC_A", (tone){.rate = 48000, .frames = 24000});
    ph_id song = shelve_song("MUSIC_ORGAN");
    const ph_pack *pack = studio_pack();
    const char *path = scratch("preview.wav");
    assert_true(ph_audio_preview(pack, sound, path));
    assert_int_equal(read_back(path).frames, 2000);
    assert_true(ph_audio_preview(pack, stream, path));
    assert_int_equal(read_back(path).frames, RATE / 2);
    assert_near(millihertz_of(read_back(path)), 441000, 200);
    assert_true(ph_audio_preview(pack, song, path));
    track file = read_back(path);
    assert_in_range(file.frames, RATE + 1, 3 * RATE);
    assert_in_range(peak_of(part_of(file, file.frames - 100, 100)), 0, 20);
    log_capture();
    assert_false(ph_audio_preview(pack, ph_id_of("SOUND_NONE"), path));
    assert_logged("no sound or music");
}
