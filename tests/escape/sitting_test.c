/* What lasts from one run of the program to the next. */
#include "playing.h"
#include "runtime/engine.h"
#include "support/remove_folder.h"

#include <glib/gstdio.h>

static void frames(int count) {
    for (uint64_t wake = 0; count > 0; count--, ph_headless.time = wake)
        assert_true(ph_engine_step(&wake));
}

static void launch(void) {
    char *arguments[] = {"escape", "--level", "quad", NULL};
    assert_int_equal(ph_engine_start(3, arguments), PH_ENGINE_RUNNING);
    frames(20);
}

TEST(the_ghost_and_its_switch_are_saved_beside_the_released_games_records) {
    g_autofree char *folder = g_dir_make_tmp("escape-XXXXXX", NULL), *bytes = NULL;
    g_autofree char *path = g_build_filename(folder, "SAVES.DAT", NULL);
    gsize size = 0;
    assert_true(g_file_get_contents(SAMPLES "/released-saves.dat", &bytes, &size, NULL));
    assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
    ph_hosted_set_saves(folder);

    launch();
    assert_true(ph_first(&ghost_kind)->hidden);
    run()->ticks = 2000; /* Slower than the record, which has no ghost to beat. */
    frames(20);
    play_win();
    assert_int_equal(ph_engine_stop(), 0);

    launch();
    assert_false(ph_first(&ghost_kind)->hidden);
    assert_int_equal(record_of(LEVEL_QUAD).ticks, 1557);
    ghost_switch();
    assert_int_equal(ph_engine_stop(), 0);

    launch();
    assert_true(ph_first(&ghost_kind)->hidden);
    assert_int_equal(ph_engine_stop(), 0);
    remove_folder(folder);
}

static void win_after(int count) {
    frames(count);
    play_win();
    assert_int_equal(ph_engine_stop(), 0);
}

TEST(of_two_copies_that_win_a_level_the_faster_gives_the_ghost) {
    for (int fast_first = 0; fast_first < 2; fast_first++) {
        g_autofree char *other = g_dir_make_tmp("escape-XXXXXX", NULL);
        g_autofree char *own = g_dir_make_tmp("escape-XXXXXX", NULL);
        g_autofree char *from = g_build_filename(other, "SAVES.DAT", NULL);
        g_autofree char *to = g_build_filename(own, "SAVES.DAT", NULL);
        ph_hosted_set_saves(other);
        launch();
        win_after(fast_first ? 40 : 300);
        ph_hosted_set_saves(own);
        launch();
        assert_int_equal(g_rename(from, to), 0);
        win_after(fast_first ? 300 : 40);

        launch();
        assert_false(ph_first(&ghost_kind)->hidden);
        frames(100);
        assert_true(ph_first(&ghost_kind)->hidden);
        assert_int_equal(ph_engine_stop(), 0);
        remove_folder(other);
        remove_folder(own);
    }
}
