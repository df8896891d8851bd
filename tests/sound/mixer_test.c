#include "studio.h"

#include "audio/cubic.h"

/* The steepest step of 441 Hz at 10,000 is 628. A click is many times that. */
enum { NATURAL_STEP = 630 };

static ph_audio_command looping(ph_id id, uint32_t number) {
    ph_audio_command command = playing(id);
    command.type = PH_AUDIO_LOOP;
    command.owner = number;
    return command;
}

TEST(a_sound_comes_out_sample_for_sample_and_then_ends) {
    const char *path = record("zap.wav", (tone){.frames = 1000, .right_hertz = 700});
    ph_id zap = shelve("SOUND_ZAP", path, SOUND_FOR_ANY);
    studio_start(RATE, 2);
    order(playing(zap));
    track heard = hear(2000), source = read_back(path);
    assert_memory_equal(heard.samples, source.samples, 2 * 1000 * sizeof(int16_t));
    assert_int_equal(peak_of(right_of(part_of(heard, 1500, 500))), 0);
}

TEST(pitch_and_level_are_right_on_any_device) {
    static const int rates[] = {8000, 11025, 22050, 44100, 48000, 96000, 192000};
    for (int i = 0; i < 2 * PH_COUNT(rates); i++) {
        ph_id id =
            shelve_tone("SOUND_A", (tone){.hertz = 200, .right_hertz = 200, .frames = 20000});
        int rate = rates[i / 2];
        studio_start(rate, 1 + i % 2);
        ph_audio_command higher = playing(id);
        higher.pitch = PH_FIX(1.5);
        order(higher);
        track heard = hear(rate / 4);
        assert_near(millihertz_of(heard), 300000, 30);
        assert_near(level_at(heard, 300), 10000, 50);
    }
}

TEST(changing_rate_adds_little_distortion) {
    ph_id id = shelve_tone("SOUND_A", (tone){.hertz = 5000});
    studio_start(48000, 2);
    order(playing(id));
    track heard = hear(20000);
    assert_near(level_at(heard, 5000), 10000, 100);
    /* The strongest image, at -45 dB or less. Straight lines between samples give -36 dB. */
    assert_in_range(level_at(heard, 48000 - (RATE - 5000)), 0, 56);
}

TEST(volume_pan_and_the_bus_multiply) {
    ph_id id = shelve_tone("SOUND_A", (tone){0});
    studio_start(RATE, 2);
    ph_audio_command command = playing(id);
    command.volume = PH_FIX(0.5);
    command.pan = PH_FIX(0.75);
    order(command);
    track heard = hear(5000);
    assert_near(level_at(heard, 441), 1250, 5);
    assert_near(level_at(right_of(heard), 441), 5000, 5);
    ph_volume_set(PH_BUS_MUSIC, 0);
    ph_volume_set(PH_BUS_EFFECTS, PH_FIX(0.5));
    hear(500);
    assert_near(level_at(right_of(hear(5000)), 441), 2500, 5);
    assert_int_equal(ph_audio_volume(PH_BUS_EFFECTS), PH_FIX(0.5));
    ph_volume_set(PH_BUS_EFFECTS, PH_ONE);
    ph_volume_set(PH_BUS_MUSIC, PH_ONE);
    assert_stops(ph_volume_set(PH_BUS_COUNT, 0), "use PH_BUS_EFFECTS or PH_BUS_MUSIC");
}

TEST(a_loop_loses_and_adds_no_sample) {
    const char *path = record(
        "hum.wav", (tone){.hertz = 333, .frames = 2000, .loop_start = 123, .loop_end = 1357});
    ph_id hum = shelve("SOUND_HUM", path, SOUND_FOR_ANY);
    studio_start(RATE, 2);
    order(looping(hum, 0));
    track heard = hear(10000), source = read_back(path);
    for (int i = 0; i < heard.frames; i++)
        assert_int_equal(sample_at(heard, i),
                         sample_at(source, i < 123 ? i : 123 + (i - 123) % 1234));
}

TEST(starts_ends_stops_and_volume_changes_do_not_click) {
    ph_id id = shelve_tone("SOUND_A", (tone){.phase = G_PI / 2, .frames = 1000});
    studio_start(RATE, 2);
    track heard[8] = {hear(100)};
    order(playing(id));
    heard[1] = hear(2000);
    ph_audio_command loop = looping(id, 0);
    for (int i = 2; i < PH_COUNT(heard); i++) {
        loop.volume = i % 2 ? 0 : PH_ONE;
        if (i == PH_COUNT(heard) - 1) loop.id = 0;
        order(loop);
        heard[i] = hear(1013);
        assert_near(peak_of(part_of(heard[i], 600, 400)), i % 2 ? 0 : 10000, 1);
    }
    assert_in_range(largest_step(heard, PH_COUNT(heard)), 600, NATURAL_STEP + 60);
}

TEST(too_much_sound_is_turned_down_and_not_clipped_or_wrapped) {
    ph_id id = shelve_tone("SOUND_A", (tone){.level = 32000, .frames = 10000});
    studio_start(RATE, 2);
    for (uint32_t owner = 1; owner <= 32; owner++) {
        ph_audio_command loudest = playing(id);
        loudest.volume = PH_FIX(4);
        loudest.owner = owner;
        order(loudest);
    }
    track heard = hear(9000);
    assert_in_range(level_at(heard, 441), 31000, 32767);
    assert_in_range(level_at(heard, 3 * 441), 0, 200);
    assert_in_range(largest_step(&heard, 1), 0, 2200);
    hear(RATE / 2);
    order(playing(id));
    assert_near(level_at(hear(9000), 441), 32000, 5);
}

TEST(when_voices_run_out_the_lowest_priority_gives_way_without_a_click) {
    ph_id drone = shelve_tone("SOUND_DRONE", (tone){.hertz = 1000, .level = 10});
    ph_id weak = shelve_tone("SOUND_WEAK", (tone){.hertz = 100});
    ph_id strong = shelve_tone("SOUND_STRONG", (tone){.hertz = 300, .level = 1000});
    studio_start(RATE, 2);
    for (uint32_t owner = 1; owner < 32; owner++) {
        ph_audio_command command = playing(drone);
        command.owner = owner;
        command.priority = 5;
        order(command);
    }
    order(playing(weak));
    ph_audio_command newcomer = playing(strong);
    newcomer.priority = -1;
    order(newcomer);
    track heard[2] = {hear(8900)};
    assert_near(level_at(heard[0], 100), 10000, 20);
    assert_near(level_at(heard[0], 300), 0, 5);
    newcomer.priority = 1;
    order(newcomer);
    heard[1] = hear(8900);
    assert_near(level_at(heard[1], 100), 0, 20);
    assert_near(level_at(heard[1], 300), 1000, 5);
    assert_near(level_at(heard[1], 1000), 310, 10);
    assert_in_range(largest_step(heard, 2), 0, 400);
}

TEST(thousands_of_quiet_loops_do_not_keep_a_loud_one_from_a_voice) {
    ph_id hum = shelve_tone("SOUND_HUM", (tone){.hertz = 1000, .level = 100});
    ph_id siren = shelve_tone("SOUND_SIREN", (tone){.hertz = 300});
    studio_start(RATE, 2);
    ph_audio_command loop = playing(hum);
    loop.type = PH_AUDIO_LOOP;
    loop.place.nearness = PH_AUDIO_FULL / 4;
    for (loop.owner = 0; loop.owner < 3000; loop.owner++) order(loop);
    loop.id = siren;
    order(loop);
    assert_near(level_at(hear(8820), 1000), 32 * 100 / 4, 50);
    assert_near(level_at(hear(8820), 300), 0, 5);
    loop.place.nearness = PH_AUDIO_FULL;
    order(loop);
    assert_near(level_at(hear(8820), 300), 10000, 100);
}

TEST(the_vector_resampler_gives_what_the_plain_one_does) {
    ph_stream stream = {7, 8};
    int16_t from[16 * PH_BLOCK_FRAMES + 8], plain[PH_BLOCK_FRAMES], fast[PH_BLOCK_FRAMES];
    for (int round = 0; round < 300; round++) {
        for (int i = 0; i < PH_COUNT(from); i++)
            from[i] =
                (int16_t)ph_clamp(ph_stream_range(&stream, -50000, 50000), INT16_MIN, INT16_MAX);
        uint32_t position = ph_stream_next(&stream) % PH_ONE;
        uint32_t step = ph_stream_next(&stream) % (16 * PH_ONE);
        ph_cubic_plain(plain, from, position, step);
        ph_cubic(fast, from, position, step);
        assert_memory_equal(plain, fast, sizeof plain);
    }
}

TEST(a_flood_of_one_sound_plays_once_and_leaves_room_for_music) {
    ph_id id = shelve_tone("SOUND_A", (tone){0});
    ph_id music = shelve_tone("MUSIC_A", (tone){.hertz = 1000});
    studio_start(RATE, 2);
    ph_audio_command command = playing(id);
    for (int i = 0; i < 5000; i++) ph_audio_send(&command);
    order((ph_audio_command){.type = PH_AUDIO_MUSIC, .id = music});
    track heard = hear(10000);
    assert_near(level_at(heard, 441), 10000, 20);
    assert_near(level_at(heard, 1000), 10000, 300);
}
