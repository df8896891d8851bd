/* Where --level starts a game that has a title screen and no start_at hook. */
#include "playing.h"

static void open_first_level(void) {
    ph_level_open(ph_level_named("first"));
}

PH_SCENE(title, .start = open_first_level);
PH_SCENE(boss, .start = NULL);
PH_SCENE(run, .pausable = true, .start = open_first_level);
PH_GAME(.first = &title_scene);

static void assert_playing(const ph_scene *scene, const char *level) {
    assert_ptr_equal(ph_scene_current(), scene);
    assert_int_equal(ph_level_current(), ph_level_named(level));
}

TEST(the_play_scene_opens_the_level_whenever_it_starts_whatever_its_hook_asks_for) {
    playing_prepare();
    sandbox_text("assets/first.tmx", MAP(1, 1, "", ""));
    playing_start(2, 2, MAP(1, 1, "", ""));
    assert_playing(&run_scene, "a");
    open_first_level();
    assert_playing(&run_scene, "first");
    ph_scene_go(&title_scene);
    playing_run(1);
    assert_playing(&title_scene, "first");
    ph_scene_go(&run_scene);
    playing_run(1);
    assert_playing(&run_scene, "a");
}
