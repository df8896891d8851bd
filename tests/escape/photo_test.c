/* A player's own level, made as docs/escape.md says, and played by the shipped program. */
#include "playing.h"
#include "runtime/game.h"

static void command(const char *folder, const char *const *words) {
    int status = -1;
    assert_true(g_spawn_sync(folder, (char **)words, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                             NULL, &status, NULL));
    assert_int_equal(status, 0);
}
#define COMMAND(folder, ...) command(folder, (const char *const[]){__VA_ARGS__, NULL})

TEST(a_jpeg_and_a_few_objects_make_a_level_with_no_compiler) {
    g_autofree char *folder = g_dir_make_tmp("escape-XXXXXX", NULL);
    g_autofree char *input = g_build_filename(folder, "moves.txt", NULL);
    g_autofree char *pack = g_build_filename(folder, "mine.pak", NULL);
    g_autofree char *replay = g_build_filename(folder, "mine.rec", NULL);
    COMMAND(GAME_FOLDER, "cp", "-r", "game.ini", "assets.lock", "assets", folder);
    g_autofree char *assets = g_build_filename(folder, "assets", NULL);
    COMMAND(GAME_FOLDER, "cp", "photo/photo.tmx", "photo/photo.jpg", assets);
    COMMAND(folder, TOOL, "pack", "-o", "mine.pak");
    assert_true(g_file_set_contents(input, "0 +right\n105 +jump\n150 -jump\n", -1, NULL));
    COMMAND(folder, GAME, "--pack", "mine.pak", "--level", "photo", "--headless", "--input", input,
            "--ticks", "400", "--record", replay);

    assert_true(ph_game_load(pack));
    assert_replay_wins(replay);
    assert_true(ph_vec_equal(ph_level_size(), ph_vec(560, 240)));
    assert_int_equal(record_of(ph_level_named("photo")).ticks, run()->ticks);
    tap(PH_CONFIRM);
    assert_ptr_equal(ph_scene_current(), &title_scene);
    COMMAND(NULL, "rm", "-r", folder);
}
