#include "gfx/gfx.h"
#include "gfx/language.h"
#include "notebook.h"
#include "platform/hosted/hosted.h"
#include "runtime/engine.h"
#include "runtime/game.h"
#include "support/check.h"
#include "ui/choices.h"

#include <glib/gstdio.h>

#define BEASTS ph_id_of("DATA_BEASTS")

TEST(a_table_names_kinds_enums_and_assets_and_holds_strings) {
    ph_simulation_start(1, NULL);
    assert_int_equal(ph_data_count(BEASTS), 2);
    const beast *first = notebook_beast(0), *blank = notebook_beast(1);
    assert_string_equal(ph_kind_from_id(first->kind)->name, "bat");
    assert_int_equal(first->temper, TEMPER_ANGRY);
    assert_string_equal(ph_string(first->cry), "Flee; or \"else\"\nnow");
    assert_int_equal(first->haunt, ph_id_of("DATA_CAVE"));
    assert_int_equal(ph_duration_ticks(first->rest), 90);
    assert_null(ph_kind_from_id(blank->kind));
    assert_string_equal(ph_string(blank->cry), "");
    assert_string_equal(ph_string(first->cry + 1), "");
    assert_string_equal(ph_data_text(ph_id_of("DATA_VERSE")), "One\nTwo\n");
}

TEST(a_file_that_only_another_names_fills_the_struct_that_fits_it) {
    ph_simulation_start(1, NULL);
    const den *cave = notebook_den(notebook_beast(0)->haunt);
    assert_true(cave->door.x == PH_FIX(1.5) && cave->door.y == PH_FIX(-2));
    assert_memory_equal(cave->floor, ((uint8_t[]){1, 2, 3, 4, 5, 6}), 6);
    assert_true(cave->prizes.count == 2 && cave->prizes.items[1] == 20);
}

TEST(misuse_of_data_says_what_to_change) {
    ph_simulation_start(1, NULL);
    assert_stops(notebook_beast(2), "row 2 of DATA_BEASTS, which has 2");
    assert_stops(notebook_beast(-1), "keep below ph_data_count");
    assert_stops(notebook_den(BEASTS), "are each a beast");
    assert_stops(notebook_den(0), "the id 0 is not a data file");
    assert_stops(ph_data_count(ph_id_of("DATA_VERSE")), "fills no struct");
}

typedef struct outcome {
    uint32_t state, frame;
    int32_t choices;
} outcome;

/* Clicks along a row of the menu, from the screen's edge to its middle. */
static outcome play_in(const char *language) {
    ph_simulation_start(1, NULL);
    assert_true(ph_choices_load_language(language));
    outcome end = {0};
    for (int16_t x = 0; x < 160; x++) {
        ph_simulation_tick(
            (ph_input){.held = x % 2 ? PH_HOLD(PH_CLICK) : 0, .mouse_x = x, .mouse_y = 95});
        end.frame = ph_simulation_draw();
        end.state = end.state * 31 + ph_simulation_hash();
    }
    end.choices = PH_SCENE_STATE(page)->choices;
    return end;
}

TEST(the_language_changes_the_picture_and_never_the_state) {
    outcome english = play_in("en"), german = play_in("Deutsch");
    assert_int_not_equal(english.frame, german.frame);
    assert_int_equal(english.state, german.state);
    assert_in_range(english.choices, 10, 70);
    ph_text_style own = {.verbatim = true};
    assert_int_equal(PH_SCENE_STATE(page)->width,
                     ph_text_measure(&own, "Auf geht es, und zwar sofort").width);
}

static void paint_sign(void) {
    ph_text_draw(0, 0, "Go");
}

static uint32_t hash_of_sign_in(const char *language) {
    static const ph_canvas sign = {64, 12, .paint = paint_sign};
    assert_true(ph_choices_load_language(language));
    ph_draw_clear(PH_BLACK);
    ph_canvas_draw(&sign, 0, 0, NULL);
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    return ph_frame_hash(&frame);
}

TEST(a_canvas_is_painted_again_in_another_language) {
    ph_simulation_start(1, NULL);
    uint32_t english = hash_of_sign_in("en");
    assert_int_not_equal(hash_of_sign_in("de"), english);
    assert_int_equal(hash_of_sign_in("en"), english);
}

static void tap(ph_button button) {
    for (int step = 0; step < 6; step++) {
        uint64_t wake = 0;
        if (step % 3 == 0)
            ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = (int)button, .x = !step});
        assert_true(ph_engine_step(&wake));
        ph_headless.time = wake;
    }
}

/* Starts the game as a player does, and gives the code of the language that shows. */
static const char *launch(char *flag) {
    assert_int_equal(ph_engine_start(flag ? 2 : 1, (char *[]){"game", flag}), PH_ENGINE_RUNNING);
    return ph_languages.all.items[ph_languages.chosen].header->code;
}

TEST(the_options_choose_a_language_which_is_kept_and_a_flag_only_lends_one) {
    g_autofree char *folder = g_dir_make_tmp("saves-XXXXXX", NULL);
    ph_hosted_set_saves(folder);
    assert_string_equal(launch("--language=DE"), "de");
    ph_engine_stop();
    assert_string_equal(launch(NULL), "en");
    ph_options_open();
    static const ph_button to_language[] = {PH_KEY_UP, PH_KEY_UP, PH_KEY_RIGHT, PH_KEY_ESCAPE};
    for (int i = 0; i < PH_COUNT(to_language); i++) tap(to_language[i]);
    ph_engine_stop();
    assert_string_equal(launch(NULL), "de");
    ph_engine_stop();
    log_capture();
    assert_int_equal(ph_engine_start(2, (char *[]){"game", "--language=fr"}), PH_EXIT_BAD_INPUT);
    assert_logged("--language fr: the game has no such language; use one of: en de");

    g_autoptr(GDir) saved = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(saved));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}
