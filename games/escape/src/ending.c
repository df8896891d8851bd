/* The flight into the sunrise. */
#include "words.h"

enum { PAGES_IN_ALL = 50, LINE_TICKS = 210, FLIGHT_TICKS = 1800 };

static const char *const story[] = {
    "The gate swings shut behind you.",
    "The porters put out their lanterns.\nThe drones go home to roost.",
    "Somewhere, a committee is still waiting\nto hear you defend your thesis.",
    "It flies. That is your defence.",
};

static int32_t line_now(void) {
    return ph_scene_age() / LINE_TICKS;
}

static void start(void) {
    ph_music_play(MUSIC_TITLE, .fade = ph_seconds(1));
}

static void tick(void) {
    ph_fix flown = ph_ratio(ph_min(ph_scene_age(), FLIGHT_TICKS), FLIGHT_TICKS);
    ph_camera_move_to(
        ph_vec_fix(PH_FIX(160) + 960 * ph_ease_out(PH_EASE_SINE, flown), PH_FIX(108)));
    if (line_now() >= (int)PH_COUNT(story) && dismissed())
        ph_scene_fade(&title_scene, ph_seconds(1));
}

static void draw_totals(void) {
    int32_t ticks = 0, pages = 0;
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        record best = record_of(ph_level_named(chapters[i].name));
        ticks += best.ticks;
        pages += best.pages;
    }
    const char *degree = pages >= PAGES_IN_ALL       ? "First class honours"
                         : pages >= PAGES_IN_ALL / 2 ? "Second class honours"
                                                     : "A bare pass";
    ph_text_draw_styled(MIDDLE, 16, &heading, "YOU ESCAPED!");
    ph_text_draw_styled(MIDDLE, 40, &centered, "Best times in all: %s\n%d of %d thesis pages: %s",
                        time_text_of(ticks).text, (int)pages, PAGES_IN_ALL, degree);
}

static void draw(void) {
    flyer_draw(ph_min(60 + ph_scene_age() / 6, 150), ph_max(160 - ph_scene_age() / 6, 104));
    if (line_now() < (int)PH_COUNT(story))
        ph_text_draw_styled(MIDDLE, 28, &centered, "%s", story[line_now()]);
    else
        draw_totals();
}

PH_SCENE(ending, .level = LEVEL_ENDING, .start = start, .tick = tick, .draw = draw);
