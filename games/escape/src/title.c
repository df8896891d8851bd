/* The title, with its list of levels and its credits. */
#include "medals.h"
#include "words.h"

enum { MAIN_PAGE, LEVELS_PAGE, CREDITS_PAGE };
enum { PLAY, LEVELS, OPTIONS, CREDITS, QUIT };
enum { GHOST = CHAPTER_COUNT, BACK };
enum { DEMO_AFTER = 750 };

PH_FIELDS(title, (int32_t, page), (ph_menu, menu), (ph_menu, levels), (int32_t, idle),
          (int32_t, first_unwon), (medal_times, medals, CHAPTER_COUNT));

static int32_t best_ticks(int number) {
    return record_of(ph_level_named(chapters[number].name)).ticks;
}

static bool is_open(const title *me, int number) {
    return number <= me->first_unwon || best_ticks(number);
}

static void start(void) {
    title *me = PH_SCENE_STATE(title);
    PH_GAME_STATE()->demo = false;
    while (me->first_unwon < CHAPTER_COUNT && best_ticks(me->first_unwon)) me->first_unwon++;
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
    /* Rows for a thumb would cover the logo, so they stand in two columns. */
    if (!ph_touch_in_use()) return;
    def->columns = 2;
    def->cell = (ph_point){72, 25};
    def->offset = (ph_point){14, 40};
}

static void describe_levels(const title *me, ph_menu_def *def, time_text times[CHAPTER_COUNT]) {
    *def = (ph_menu_def){.title = "Levels and best times", .width = 210, .offset = {-46, 0}};
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        int32_t ticks = best_ticks(i);
        times[i] = time_text_of(ticks);
        def->items[i] = (ph_menu_item){.label = chapters[i].title,
                                       .value = ticks ? times[i].text : "-",
                                       .disabled = !is_open(me, i),
                                       .sprite = is_open(me, i) ? SPRITE_MEDAL : 0,
                                       .frame = medal_for(&me->medals[i], ticks)};
    }
    def->items[GHOST] = (ph_menu_item){.label = "Ghost of the best run",
                                       .value = PH_GAME_STATE()->ghost_off ? "Off" : "On"};
    def->items[BACK].label = "Back";
    /* Rows for a thumb scroll, so these two stand beside them. */
    if (!ph_touch_in_use()) return;
    def->cell.y = 23;
    def->items[GHOST].label = "Ghost";
    def->items[GHOST].rect = (ph_rect){224, 140, 86, 26};
    def->items[BACK].rect = (ph_rect){224, 170, 86, 26};
}

static void open_levels(title *me) {
    me->page = LEVELS_PAGE;
    for (int i = 0; i < CHAPTER_COUNT; i++)
        if (is_open(me, i)) me->medals[i] = medal_times_of(ph_level_named(chapters[i].name));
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
    if (event.item == LEVELS) open_levels(me);
    if (event.item == OPTIONS) ph_options_open();
    if (event.item == CREDITS) me->page = CREDITS_PAGE;
    if (event.item == QUIT) ph_quit();
}

static void tick_levels(title *me) {
    ph_menu_def def;
    time_text times[CHAPTER_COUNT];
    describe_levels(me, &def, times);
    ph_menu_event event = ph_menu_tick(&me->levels, &def);
    if (event.back || (event.chosen && event.item == BACK))
        me->page = MAIN_PAGE;
    else if ((event.chosen || event.change) && event.item == GHOST)
        ghost_switch();
    else if (event.chosen)
        level_enter(ph_level_named(chapters[event.item].name));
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
    else if (dismissed())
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

static void draw_medals(const title *me, int number) {
    ph_menu_draw_window((ph_rect){224, 64, 86, 72});
    ph_text_draw_styled(267, 73, &in_window, "Medal times");
    medals_draw(&me->medals[number], best_ticks(number), 242, 89);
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
        if (me->levels.selected < CHAPTER_COUNT) draw_medals(me, me->levels.selected);
    } else {
        ph_fix dropped = ph_ease_out(PH_EASE_BOUNCE, ph_ratio(ph_min(ph_scene_age(), 60), 60));
        ph_sprite_draw(SPRITE_LOGO, 0, MIDDLE, ph_round(90 * dropped) - 40);
        ph_text_draw_styled(MIDDLE, 82, &centered, "One night. One jetpack. No way back.");
        flyer_draw(62, 132);
        describe_main(me, &def);
        ph_menu_draw(&me->menu, &def);
        controls_draw();
    }
}

PH_SCENE(title, .level = LEVEL_TITLE, .start = start, .tick = tick, .draw = draw);
