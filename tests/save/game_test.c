#include "support/check.h"
#include "writer/writer.h"

PH_FIELDS(progress, (int32_t, level), (bool, finished));

static void count_ticks(void) {
    int32_t ticks = 0;
    PH_LOAD("ticks", int32_t, &ticks);
    PH_SAVE("ticks", int32_t, &(int32_t){ticks + 1});
}

PH_SCENE(counting, .tick = count_ticks);

static void begin(void) {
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
    begin();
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
    begin();
    assert_int_equal(count_after(3), 3);
    size_t size = ph_snapshot_take(snapshot);
    assert_int_equal(count_after(5), 8);
    ph_snapshot_restore(snapshot, size);
    assert_int_equal(count_after(1), 4);
    begin();
    assert_int_equal(count_after(2), 2);
}
