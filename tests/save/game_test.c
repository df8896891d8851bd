#include "folder.h"
#include "save/notice.h"
#include "writer/writer.h"

PH_FIELDS(progress, (int32_t, level), (bool, finished));

static void count_ticks(void) {
    int32_t ticks = 0;
    PH_LOAD("ticks", int32_t, &ticks);
    PH_SAVE("ticks", int32_t, &(int32_t){ticks + 1});
}

PH_SCENE(counting, .tick = count_ticks);

static void start_game(void) {
    static GBytes *pack;
    g_autoptr(pack_writer) writer = pack_writer_new();
    if (!pack) pack = pack_writer_bytes(writer, NULL);
    ph_hosted_set_pack(g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    ph_simulation_start(1, NULL);
}

static int32_t count_after(int ticks) {
    while (ticks-- > 0) ph_simulation_tick((ph_input){0});
    int32_t count = 0;
    PH_LOAD("ticks", int32_t, &count);
    return count;
}

TEST(a_game_loads_what_it_saved_in_any_scene_until_it_erases_it) {
    start_game();
    const progress saved = {4, true};
    PH_SAVE("progress", progress, &saved);
    ph_scene_go(&counting_scene);
    count_after(1);
    progress loaded = {0};
    assert_true(PH_LOAD("progress", progress, &loaded));
    assert_int_equal(loaded.level, 4);
    ph_save_erase("progress");
    assert_false(PH_LOAD("progress", progress, &loaded));
}

TEST(a_restore_or_a_fresh_start_takes_saves_back) {
    static uint8_t snapshot[1 << 16];
    start_game();
    assert_int_equal(count_after(3), 3);
    size_t size = ph_snapshot_take(snapshot);
    assert_int_equal(count_after(5), 8);
    ph_snapshot_restore(snapshot, size);
    assert_int_equal(count_after(1), 4);
    start_game();
    assert_int_equal(count_after(2), 2);
}

static void save_level(ph_level_id level) {
    PH_SAVE("level", ph_level_id, &level);
    ph_saves_update();
}

static void play_then_rewind(void) {
    static uint8_t snapshot[1 << 16];
    start_game();
    begin();
    save_level(111);
    count_after(2);
    size_t size = ph_snapshot_take(snapshot);
    save_level(222);
    save("secret", 1);
    count_after(7);
    ph_saves_update();
    ph_snapshot_restore(snapshot, size);
    assert_int_equal(load("secret"), -1);
}

static ph_level_id level_in_next_run(void) {
    ph_level_id level = 0;
    ph_saves_open();
    PH_LOAD("level", ph_level_id, &level);
    return level;
}

TEST(quitting_after_a_rewind_keeps_what_the_abandoned_future_saved) {
    play_then_rewind();
    assert_int_equal(level_in_next_run(), 222);
    assert_int_equal(load("ticks"), 9);
    assert_int_equal(load("secret"), 1);
}

TEST(playing_on_after_a_rewind_keeps_the_progress_of_both_futures) {
    play_then_rewind();
    assert_int_equal(count_after(1), 3);
    save_level(333);
    assert_null(ph_saves_notice());
    assert_int_equal(level_in_next_run(), 333);
    assert_int_equal(load("ticks"), 9);
    assert_int_equal(load("secret"), 1);
    g_autoptr(GBytes) other = contents_of(path_of("SAVES.001"));
    write_file("SAVES.DAT", g_bytes_get_data(other, NULL), g_bytes_get_size(other));
    assert_int_equal(level_in_next_run(), 222);
}
