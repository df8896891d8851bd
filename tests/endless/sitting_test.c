/* The game as a player runs it, with keys, frames and save files. Each sitting is a process,
 * which ends without warning. */
#include "runtime/engine.h"
#include "src/game.h"
#include "support/check.h"
#include "support/remove_folder.h"
#include "ui/choices.h"
#include "ui/options.h"

#include <glib.h>
#include <sys/wait.h>
#include <unistd.h>

static bool frames(int count) {
    for (uint64_t wake = 0; count > 0; count--) {
        ph_headless.time += 1000000 / 35;
        if (!ph_engine_step(&wake)) return false;
    }
    return true;
}

static bool tap(ph_button key) {
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .x = 1, .code = (int)key});
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = (int)key});
    return frames(2);
}

static bool type(char letter) {
    ph_button key = (ph_button)(PH_KEY_A + letter - 'a');
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .x = 1, .code = (int)key});
    ph_headless_send((ph_event){.type = PH_EVENT_TEXT, .code = letter});
    ph_headless_send((ph_event){.type = PH_EVENT_BUTTON, .code = (int)key});
    return frames(2);
}

static void sit(const char *folder, bool (*play)(void)) {
    pid_t child = fork();
    if (child == 0) {
        char *arguments[] = {"endless", "--seed", "1", NULL};
        ph_hosted_set_saves(folder);
        bool good = ph_engine_start(3, arguments) == PH_ENGINE_RUNNING && play();
        _exit(good ? 0 : 1);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static bool reach_game_over(void) {
    tap(PH_KEY_ENTER);
    frames(40);
    PH_GAME_STATE()->score = 777777;
    PH_GAME_STATE()->ships = 1;
    ph_kill(ph_first(&ship_kind));
    return frames(10);
}

static bool change_a_letter(void) {
    reach_game_over();
    frames(190);
    return type('x');
}

static bool set_a_record(void) {
    change_a_letter();
    type('a');
    type('w');
    tap(PH_KEY_ENTER);
    return ph_scene_current() == &scores_scene;
}

static const char *wanted_initials;

static bool see_the_record(void) {
    const high_score *top = &PH_GAME_STATE()->best.places[0];
    return top[0].score == 777777 && g_str_equal(top->initials, wanted_initials) &&
           top[1].score == 200000;
}

static bool quit_from_game_over(void) {
    reach_game_over();
    tap(PH_KEY_ESCAPE);
    tap(PH_KEY_DOWN);
    tap(PH_KEY_DOWN);
    tap(PH_KEY_ENTER);
    frames(60);
    type('p');
    return ph_scene_current() == &scores_scene;
}

TEST(a_high_score_is_kept_once_however_the_player_leaves) {
    static const struct {
        bool (*play)(void);
        const char *initials;
    } ways[] = {{set_a_record, "XAW"},
                {reach_game_over, "---"},
                {change_a_letter, "X"},
                {quit_from_game_over, "P"}};
    for (int i = 0; i < PH_COUNT(ways); i++) {
        g_autofree char *folder = g_dir_make_tmp("endless-XXXXXX", NULL);
        wanted_initials = ways[i].initials;
        sit(folder, ways[i].play);
        sit(folder, see_the_record);
        remove_folder(folder);
    }
}

static bool turn_the_music_down(void) {
    static const ph_button keys[] = {PH_KEY_DOWN, PH_KEY_DOWN, PH_KEY_ENTER, PH_KEY_LEFT};
    for (int i = 0; i < PH_COUNT(keys); i++) tap(keys[i]);
    return ph_options_showing();
}

static bool hear_quieter_music(void) {
    return ph_chosen.music == 9;
}

TEST(an_option_is_kept_if_the_game_is_killed_with_the_screen_open) {
    g_autofree char *folder = g_dir_make_tmp("endless-XXXXXX", NULL);
    sit(folder, turn_the_music_down);
    sit(folder, hear_quieter_music);
    remove_folder(folder);
}

static void copy_sample(const char *sample, const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL), *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(sample, &bytes, &size, NULL));
    assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
}

static bool see_what_was_played_and_chosen(void) {
    const high_score *entry = &PH_GAME_STATE()->best.places[6];
    return entry->score == 14720 && entry->wave == 19 && ph_chosen.music == 7 &&
           ph_chosen.effects == 9 && ph_chosen.meters && ph_binding(PH_LEFT, 0) == PH_KEY_Q;
}

TEST(saves_and_options_from_the_released_game_open) {
    g_autofree char *folder = g_dir_make_tmp("endless-XXXXXX", NULL);
    copy_sample(SAMPLES "/released-saves.dat", folder, "SAVES.DAT");
    copy_sample(SAMPLES "/released-options.dat", folder, "OPTIONS.DAT");
    sit(folder, see_what_was_played_and_chosen);
    remove_folder(folder);
}

static bool pause_and_resume(void) {
    tap(PH_KEY_ENTER);
    frames(60);
    tap(PH_KEY_ESCAPE);
    ph_fix x = ph_first(&ship_kind)->pos.x;
    tap(PH_KEY_LEFT);
    frames(200);
    bool stopped = ph_first(&ship_kind)->pos.x == x && !ph_first(&spikey_kind);
    tap(PH_KEY_ENTER);
    frames(60);
    return stopped && ph_first(&spikey_kind);
}

TEST(escape_pauses_a_wave) {
    g_autofree char *folder = g_dir_make_tmp("endless-XXXXXX", NULL);
    sit(folder, pause_and_resume);
    remove_folder(folder);
}
