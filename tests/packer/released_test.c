/* released/ is a project that version 0.1.0 accepted. Its files must never be changed. */
#include "pack/font_format.h"
#include "pack/sound_format.h"
#include "pack/sprite_format.h"
#include "project.h"

static const packed_game *pack_released_project(void) {
    static const char *const names[] = {
        "game.ini",         "colors.hex",       "assets/ship.png",   "assets/ship.ini",
        "assets/panel.png", "assets/panel.ini", "assets/digits.png", "assets/digits.ini",
        "assets/hum.wav",   "assets/hum.ini"};
    project_start();
    for (int i = 0; i < PH_COUNT(names); i++) {
        g_autofree char *path = g_strconcat(SAMPLES "../released/", names[i], NULL), *bytes = NULL;
        gsize size = 0;
        assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        put_bytes(names[i], bytes, size);
    }
    const packed_game *game = pack();
    assert_string_equal(joined(game->mistakes), "");
    assert_string_equal(joined(game->warnings), "");
    return game;
}

TEST(a_released_game_ini_gives_the_same_settings) {
    const ph_settings *settings = &pack_released_project()->settings;
    assert_string_equal(settings->title, "Café Raid");
    assert_string_equal(settings->folder, "Old_Saves-1");
    assert_int_equal(settings->width, 256);
    assert_int_equal(settings->height, 144);
    assert_int_equal(settings->tick_rate, 62500);
    assert_int_equal(settings->frame_floor, 20000);
    assert_int_equal(settings->frame_cap, 120000);
    assert_int_equal(settings->rules, 7);
}

TEST(released_descriptions_give_the_same_assets) {
    const packed_game *game = pack_released_project();
    assert_contains(game->header, "ANIM_EXPLODE");
    assert_contains(game->header, "EVENT_BANG");
    assert_contains(game->header, "SHAPE_HULL");

    const ph_sprite_header *ship = chunk_of(game, "SPRITE_SHIP", 0);
    const ph_frame *frame = (const ph_frame *)(ship + 1);
    assert_true(ship->frame_count == 4 && ship->clip_count == 2 && ship->step_count == 4);
    assert_true(frame->width == 4 && frame->height == 6 && frame->shape_count == 3);
    assert_true(frame->pivot_x == 2 && frame->pivot_y == 6);
    const ph_sprite_header *panel = chunk_of(game, "SPRITE_PANEL", 0);
    assert_true(panel->middle_width == 5 && panel->middle_height == 2);

    const ph_font_header *digits = chunk_of(game, "FONT_DIGITS", 0);
    assert_int_equal(digits->line_height, 9);
    const ph_sound_header *hum = chunk_of(game, "SOUND_HUM", 0);
    assert_true(hum->loop_start == 100 && hum->loop_end == 300);
    assert_int_equal(hum->volume, PH_ONE / 2);
}

TEST(each_new_game_has_saves_of_its_own_that_a_new_title_keeps) {
    static const char *const names[] = {"Quest", "Quest+", "other/Quest", "Fonts"};
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(folders, g_strdup("fonts"));
    for (int i = 0; i < PH_COUNT(names); i++) {
        project_start();
        g_autofree char *command = g_strconcat("new ", names[i], NULL);
        g_autofree char *path = g_strconcat(names[i], "/game.ini", NULL), *text = NULL;
        assert_int_equal(tool(command), 0);
        assert_true(g_file_get_contents(path, &text, NULL, NULL));
        put_text("game.ini", text);
        char *folder = g_strdup(pack()->settings.folder);
        assert_true(g_hash_table_add(folders, folder));
        g_autofree char *renamed = g_strconcat("title = Another", strchr(text, '\n'), NULL);
        put_text("game.ini", renamed);
        assert_string_equal(pack()->settings.folder, folder);
    }
}
