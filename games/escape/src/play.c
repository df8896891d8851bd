/* A level from start to finish, and what is drawn over it. */
#include "play.h"
#include "words.h"

enum {
    BANNER_TICKS = 150,
    CONTROLS_TICKS = 500,
    RESULTS_AFTER = 50,
    GAUGE_LEFT = 12,
    GAUGE_WIDTH = 60
};

static void start(void) {
    ph_level_id level = PH_GAME_STATE()->level;
    PH_SCENE_STATE(play)->chapter = chapter_of(level);
    ph_camera_tune((ph_camera_style){.dead_zone = PH_VEC(16, 28),
                                     .look_ahead = PH_VEC(44, 0),
                                     .offset = PH_VEC(0, -2),
                                     .lag = 9});
    ph_level_open(level);
    if (!ph_first(&hero_kind)) {
        ph_log(PH_LOG_WARNING,
               "the level has no object of class \"hero\"; add one where he starts");
        ph_spawn(&hero_kind, ph_vec(32, 32));
    }
    PH_SCENE_STATE(play)->medals = medal_times_of(level);
    if (PH_GAME_STATE()->demo)
        ph_pause_hold_off();
    else
        ph_spawn(&ghost_kind, ph_first(&hero_kind)->pos);
    ph_music_id music = ph_level_asset("music", "MUSIC_");
    ph_music_play(music ? music : MUSIC_ROOFTOPS, .fade = ph_seconds(0.5));
}

void play_win(void) {
    play *me = PH_SCENE_STATE(play);
    me->since_won = 1;
    ph_music_stop(ph_seconds(0.3));
    if (PH_GAME_STATE()->demo) return;
    me->best_time = record_submit((record){ph_level_current(), me->ticks, me->pages});
    ghost_submit(me->ticks);
}

static void tick(void) {
    play *me = PH_SCENE_STATE(play);
    bool demo = PH_GAME_STATE()->demo;
    if (demo) demo_tick();
    me->sign = 0;
    if (!me->since_won) {
        me->ticks++;
    } else if (++me->since_won > RESULTS_AFTER && !ph_scene_leaving()) {
        if (demo)
            ph_scene_fade(&title_scene, ph_seconds(0.4));
        else
            results_tick(me);
    }
}

static void draw_gauge(int32_t fuel) {
    ph_sprite_draw(SPRITE_GAUGE, 0, 4, 3);
    ph_rect clip = ph_draw_set_clip((ph_rect){4 + GAUGE_LEFT, 3, fuel * GAUGE_WIDTH / TANK, 14});
    ph_sprite_draw(SPRITE_GAUGE, fuel < TANK / 4 ? 2 : 1, 4, 3);
    ph_draw_set_clip(clip);
}

static void draw_status(const play *me) {
    const ph_actor *flyer = hero_now();
    draw_gauge(flyer ? PH_STATE(flyer, hero)->fuel : 0);
    for (int color = 0; color < KEY_COLORS; color++)
        if (me->keys >> color & 1)
            ph_sprite_draw(SPRITE_KEY, color * FRAMES_OF_A_KEY, 94 + 13 * color, 11);
    if (me->pages_in_level) {
        ph_sprite_draw(SPRITE_PAGE, 0, 216, 10);
        ph_text_draw_styled(224, 6, &figures, "%d/%d", (int)me->pages, (int)me->pages_in_level);
    }
    ph_text_draw_styled(315, 6, &figures_right, "%s", time_text_of(me->ticks).text);
}

static void draw_banner(const play *me) {
    int from_end = ph_min(me->ticks, BANNER_TICKS - me->ticks);
    if (from_end < 0) return;
    int y = ph_round(70 * ph_ease_out(PH_EASE_BACK, ph_ratio(from_end, 24))) - 32;
    const char *title = me->chapter < 0 ? "EXTRA CREDIT" : chapters[me->chapter].title;
    if (me->chapter >= 0)
        ph_text_draw_styled(MIDDLE, y - 11, &centered, "Level %d", (int)me->chapter + 1);
    ph_text_draw_styled(MIDDLE, y, &heading, "%s", title);
}

static void draw_sign(const char *text) {
    ph_rect size = ph_text_measure(&in_window, "%s", text);
    ph_menu_draw_window(
        (ph_rect){MIDDLE - size.width / 2 - 10, 22, size.width + 20, size.height + 12});
    ph_text_draw_styled(MIDDLE, 29, &in_window, "%s", text);
}

static void draw(void) {
    const play *me = PH_SCENE_STATE(play);
    const ph_actor *near_sign = ph_actor_of(me->sign);
    if (!me->since_won) draw_status(me);
    if (me->chapter <= 0 && me->ticks < CONTROLS_TICKS && !me->since_won) controls_draw();
    if (PH_GAME_STATE()->demo)
        ph_text_draw_styled(MIDDLE, 186, &centered, "Demo: press [%s]",
                            ph_prompt(PH_PLAYER_1, PH_CONFIRM));
    else if (me->since_won > RESULTS_AFTER)
        results_draw(me);
    else if (ph_frozen() || me->since_won)
        return;
    else if (near_sign)
        draw_sign(PH_STATE(near_sign, sign)->text);
    else
        draw_banner(me);
}

PH_SCENE(play, .pausable = true, .restartable = true, .start = start, .tick = tick, .draw = draw);
