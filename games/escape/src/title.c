/* The title, with its list of levels and its credits. */
#include "words.h"

enum { MAIN_PAGE, LEVELS_PAGE, CREDITS_PAGE };
enum { PLAY, LEVELS, OPTIONS, CREDITS, QUIT };
enum { DEMO_AFTER = 750 };

PH_FIELDS(title, (int32_t, page), (ph_menu, menu), (ph_menu, levels), (int32_t, idle),
          (int32_t, first_unwon));

static void start(void) {
    title *me = PH_SCENE_STATE(title);
    PH_GAME_STATE()->demo = false;
    while (me->first_unwon < CHAPTER_COUNT &&
           record_of(ph_level_named(chapters[me->first_unwon].name)).ticks)
        me->first_unwon++;
    ph_music_play(MUSIC_TITLE, .fade = ph_seconds(0.5));
}

static void describe_main(const title *me, ph_menu_def *def) {
    *def = (ph_menu_def){
        .items = {[PLAY] = {.label = me->first_unwon % CHAPTER_COUNT ? "Continue" : "Play"},
                  [LEVELS] = {.label = "Levels"},
                  [OPTIONS] = {.label = "Options"},
                  [CREDITS] = {.label = "Credits"},
                  [QUIT] = {.label = "Quit"}},
        .offset = {0, 38},
        .width = 96};
}

static void describe_levels(const title *me, ph_menu_def *def, time_text times[CHAPTER_COUNT]) {
    *def = (ph_menu_def){.title = "Levels and best times", .width = 210};
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        int32_t ticks = record_of(ph_level_named(chapters[i].name)).ticks;
        times[i] = time_text_of(ticks);
        def->items[i] = (ph_menu_item){.label = chapters[i].title,
                                       .value = ticks ? times[i].text : "-",
                                       .disabled = i > me->first_unwon && !ticks};
    }
    def->items[CHAPTER_COUNT].label = "Back";
}

static void tick_main(title *me) {
    ph_menu_def def;
    describe_main(me, &def);
    int32_t selected = me->menu.selected;
    ph_menu_event event = ph_menu_tick(&me->menu, &def);
    me->idle = ph_any_pressed() || selected != event.item ? 0 : me->idle + 1;
    if (me->idle == DEMO_AFTER) demo_start();
    if (!event.chosen) return;
    if (event.item == PLAY)
        level_enter(ph_level_named(chapters[me->first_unwon % CHAPTER_COUNT].name));
    if (event.item == LEVELS) me->page = LEVELS_PAGE;
    if (event.item == OPTIONS) ph_options_open();
    if (event.item == CREDITS) me->page = CREDITS_PAGE;
    if (event.item == QUIT) ph_quit();
}

static void tick_levels(title *me) {
    ph_menu_def def;
    time_text times[CHAPTER_COUNT];
    describe_levels(me, &def, times);
    ph_menu_event event = ph_menu_tick(&me->levels, &def);
    if (event.back || (event.chosen && event.item == CHAPTER_COUNT))
        me->page = MAIN_PAGE;
    else if (event.chosen)
        level_enter(ph_level_named(chapters[event.item].name));
}

/* A click goes through a menu, so that the double click that opened the page does not close it. */
static bool leaves_credits(void) {
    static const ph_menu_def anywhere = {.items = {{.rect = {0, 0, 320, 200}}}};
    return ph_pressed(PH_CLICK) ? ph_menu_tick(&(ph_menu){0}, &anywhere).chosen : ph_any_pressed();
}

static void tick(void) {
    title *me = PH_SCENE_STATE(title);
    ph_fix swing = ph_cos((ph_angle)(ph_scene_age() % 4096 * 16));
    ph_camera_move_to(ph_vec_fix(PH_FIX(480) - 320 * swing, PH_FIX(108)));
    if (ph_scene_leaving()) return;
    if (me->page == MAIN_PAGE)
        tick_main(me);
    else if (me->page == LEVELS_PAGE)
        tick_levels(me);
    else if (leaves_credits())
        me->page = MAIN_PAGE;
}

static void draw_credits(void) {
    ph_menu_draw_window((ph_rect){30, 30, 260, 140});
    ph_text_draw_styled(MIDDLE, 40, &heading, "CREDITS");
    ph_text_draw_styled(MIDDLE, 68, &in_window,
                        "Code, levels, pictures and music\nby the Phosphor project\n\n"
                        "Made with the Phosphor engine\n\n"
                        "All of it is free to reuse:\nopen it up and make your own.");
}

static void draw(void) {
    const title *me = PH_SCENE_STATE(title);
    ph_menu_def def;
    time_text times[CHAPTER_COUNT];
    if (me->page == CREDITS_PAGE) {
        draw_credits();
    } else if (me->page == LEVELS_PAGE) {
        describe_levels(me, &def, times);
        ph_menu_draw(&me->levels, &def);
    } else {
        ph_fix dropped = ph_ease_out(PH_EASE_BOUNCE, ph_ratio(ph_min(ph_scene_age(), 60), 60));
        ph_sprite_draw(SPRITE_LOGO, 0, MIDDLE, ph_round(90 * dropped) - 40);
        ph_text_draw_styled(MIDDLE, 82, &centered, "One night. One jetpack. No way back.");
        flyer_draw(62, 132);
        describe_main(me, &def);
        ph_menu_draw(&me->menu, &def);
    }
}

PH_SCENE(title, .level = LEVEL_TITLE, .start = start, .tick = tick, .draw = draw);
