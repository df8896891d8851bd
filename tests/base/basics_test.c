#include "base/log.h"
#include "base/sort.h"
#include "base/timer.h"
#include "fixture/fixture.h"

#include <string.h>

TEST(a_periodic_timer_never_drifts_at_any_tick_rate) {
    const int32_t rates[] = {60000, 70000, 62500};
    for (int i = 0; i < PH_COUNT(rates); i++) {
        ph_tick_rate_set(rates[i]);
        ph_timer thirds = {0}, odd = {0};
        int third_count = 0, odd_count = 0;
        for (int tick = 0; tick < rates[i]; tick++) { /* 1,000 seconds */
            third_count += ph_every(&thirds, ph_seconds(1.0 / 3));
            odd_count += ph_every(&odd, ph_milliseconds(125));
        }
        assert_int_equal(third_count, 3000);
        assert_int_equal(odd_count, 8000);
    }
}

TEST(a_one_shot_timer_goes_off_once_and_can_be_reset) {
    ph_tick_rate_set(60000);
    ph_timer timer = {0};
    for (int round = 0; round < 2; round++, ph_timer_reset(&timer))
        for (int tick = 1; tick <= 100; tick++) {
            assert_int_equal(ph_after(&timer, ph_seconds(0.5)), tick == 30);
            if (tick == 15) assert_int_equal(ph_timer_progress(timer, ph_ticks(30)), PH_ONE / 2);
        }
    assert_int_equal(ph_duration_ticks(ph_milliseconds(20)), 2);
    assert_int_equal(ph_timer_progress((ph_timer){-1}, ph_ticks(0)), 0);
}

TEST(random_numbers_fill_their_range_evenly) {
    ph_stream stream = ph_stream_from(5), same = ph_stream_from(5), other = ph_stream_from(6);
    assert_int_equal(ph_stream_next(&stream), ph_stream_next(&same));
    assert_int_not_equal(ph_stream_next(&stream), ph_stream_next(&other));
    int counts[7] = {0};
    for (int i = 0; i < 70000; i++) {
        int32_t value = ph_stream_range(&stream, -3, 3);
        assert_in_range(value + 3, 0, 6);
        counts[value + 3]++;
    }
    for (int i = 0; i < 7; i++) assert_near(counts[i], 10000, 400);
    assert_stops(ph_stream_range(&stream, 2, 1), "give the lower one first");
}

TEST(text_that_does_not_fit_is_cut_between_characters) {
    char text[6];
    assert_string_equal(ph_format(text, sizeof text, "%d%s", 1234, "é"), "1234");
    assert_string_equal(ph_format(text, sizeof text, "%03d%s", 7, "é"), "007é");
    assert_string_equal(ph_fix_text(PH_FIX(-2.125), 2).text, "-2.13");
    assert_string_equal(ph_fix_text(PH_FIX(-0.001), 1).text, "0.0");
}

PH_PRINTF(1, 2) static const char *label(const char *format, ...) {
    static char text[8];
    va_list arguments;
    va_start(arguments, format);
    ph_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    return text;
}

TEST(a_games_own_function_can_take_a_format) {
    assert_string_equal(label("%s %d", "wave", 1234), "wave 12");
}

TEST(a_requirement_stops_the_game_only_when_it_is_not_met) {
    int lives = 1;
    PH_REQUIRE(lives > 0, "no lives");
    assert_stops(PH_REQUIRE(lives > 1, "it needs 2 lives, and has %d", lives), "and has 1");
}

TEST(a_table_describes_a_struct_that_was_defined_without_one) {
    const ph_type table = PH_TABLE(ph_rect, (int32_t, y), (int32_t, height));
    assert_int_equal(table.size, 16);
    assert_int_equal(table.field_count, 2);
    assert_string_equal(table.fields[1].name, "height");
    assert_int_equal(table.fields[1].offset, 12);
}

TEST(the_log_keeps_to_its_level_and_is_copied_to_a_file) {
    const char *path = fixture_path("log.txt");
    ph_hosted_open_log(path);
    log_capture();
    ph_log(PH_LOG_DEBUG, "hidden");
    ph_log_set_level(PH_LOG_DEBUG);
    ph_log(PH_LOG_DEBUG, "wave %d", 3);
    for (int i = 0; i < 3; i++) ph_warn_once("again");
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(path, &text, NULL, NULL));
    assert_string_equal(text, "debug: wave 3\nwarning: again\n");
    assert_logged("wave 3");
}

TEST(an_arena_gives_zeroed_aligned_pieces_until_it_is_full) {
    _Alignas(PH_ARENA_ALIGNMENT) uint8_t buffer[96];
    memset(buffer, 0xff, sizeof buffer);
    ph_arena arena = ph_arena_over(buffer, sizeof buffer);
    assert_ptr_equal(ph_arena_take(&arena, 5), buffer);
    assert_ptr_equal(ph_arena_take(&arena, 40), buffer + 32);
    assert_int_equal(buffer[4] | buffer[71], 0);
    assert_null(ph_arena_take(&arena, 1));
    ph_arena_reset(&arena);
    assert_null(ph_arena_take(&arena, SIZE_MAX));
    assert_ptr_equal(ph_arena_take(&arena, 96), buffer);
}

TEST(sorting_orders_by_the_high_bits_and_keeps_equals_in_order) {
    ph_stream stream = ph_stream_from(1);
    static uint64_t items[500], spare[500];
    for (int32_t count = 0; count < 500; count += 7) {
        uint64_t sum = 0;
        for (int32_t i = 0; i < count; i++)
            sum += items[i] =
                (uint64_t)ph_stream_range(&stream, 0, 40) * 1000003 << 32 | (uint32_t)i;
        const uint64_t *sorted = ph_sort(items, spare, count);
        for (int32_t i = 0; i < count; i++) {
            assert_true(i == 0 || sorted[i - 1] < sorted[i]);
            sum -= sorted[i];
        }
        assert_int_equal(sum, 0);
    }
}

TEST(ids_ignore_case_and_separators) {
    assert_int_equal(ph_id_of("sprite - Block "), SPRITE_BLOCK);
    assert_int_equal(ph_id_of("anim intro"), ANIM_INTRO);
    assert_int_not_equal(ph_id_of("SPRITEBLOCK"), SPRITE_BLOCK);
}
