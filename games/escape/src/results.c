/* The window that follows a win: times, medals, and where to go next. */
#include "play.h"
#include "words.h"

enum { GO_ON, RETRY, GHOST, BUTTONS };

static ph_menu_item button(int index) {
    const char *labels[] = {"Go on", "Race again",
                            PH_GAME_STATE()->ghost_off ? "Ghost: off" : "Ghost: on"};
    return (ph_menu_item){.label = labels[index], .rect = {48 + 76 * index, 124, 72, 26}};
}

static const ph_menu_def buttons = {.item = button, .count = BUTTONS};

static void go_on(const play *me) {
    ph_level_id next = ph_level_named(ph_level_text("next", ""));
    if (next)
        level_enter(next);
    else if (me->chapter < 0)
        ph_scene_fade(&title_scene, ph_seconds(0.4));
    else if (me->chapter == CHAPTER_COUNT - 1)
        ph_scene_fade(&ending_scene, ph_seconds(1));
    else
        level_enter(ph_level_named(chapters[me->chapter + 1].name));
}

void results_tick(play *me) {
    ph_freeze(true);
    ph_menu_event event = ph_menu_tick(&me->results, &buttons);
    if (!event.chosen && !ph_fresh_press(PH_JUMP)) return;
    if (event.item == GO_ON) go_on(me);
    if (event.item == RETRY) level_enter(ph_level_current());
    if (event.item == GHOST) ghost_switch();
}

void results_draw(const play *me) {
    static const char *const awards[] = {"No medal", "Bronze medal", "Silver medal", "Gold medal"};
    ph_menu_draw_window((ph_rect){38, 30, 244, 130});
    ph_text_draw_styled(MIDDLE, 39, &heading, me->best_time ? "BEST TIME!" : "GOT AWAY!");
    const struct {
        const char *name;
        int32_t ticks;
    } times[] = {{"Time", me->ticks}, {"Best", record_of(ph_level_current()).ticks}};
    for (int i = 0; i < PH_COUNT(times); i++) {
        ph_text_draw_styled(52, 65 + 13 * i, &plain, "%s", times[i].name);
        ph_text_draw_styled(172, 64 + 13 * i, &figures_right, "%s",
                            time_text_of(times[i].ticks).text);
    }
    ph_text_draw_styled(52, 91, &plain, "Thesis pages");
    ph_text_draw_styled(172, 90, &figures_right, "%d/%d", (int)me->pages, (int)me->pages_in_level);
    ph_text_draw_styled(52, 104, &plain, "Mishaps");
    ph_text_draw_styled(172, 103, &figures_right, "%d", (int)me->falls);
    int medal = medal_for(&me->medals, me->ticks);
    if (me->medals.ticks[BRONZE] || medal)
        ph_text_draw_styled(202, 65, medal ? &gold_text : &plain, "%s", awards[medal]);
    medals_draw(&me->medals, me->ticks, 202, 78);
    ph_menu_draw(&me->results, &buttons);
}
