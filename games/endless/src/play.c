/* One wave, from its banner to the flight to the shop. */
#include "bosses/boss.h"
#include "look.h"
#include "pilot.h"
#include "ship.h"
#include "waves.h"

typedef enum stage { ARRIVING, WARNING, FIGHTING, CLEARED, WITHDRAWN, LOST } stage;

enum { CLEARING_CREDITS = 50 };
enum { RESPAWN_TICKS = 90, MOURNING_TICKS = 300, DEMO_TICKS = 2100, DEMO_REFLEX = 4 };
enum { CONTROLS_TICKS = 490 };

PH_FIELDS(play, (int32_t, stage), (int32_t, stage_began), (schedule, plan), (voyage, trip),
          (bool, departing), (int32_t, ticks_without_ship), (bool, crashed), (uint32_t, demo_held));

static void enter_stage(stage next) {
    play *me = PH_SCENE_STATE(play);
    me->stage = (int32_t)next;
    me->stage_began = ph_scene_age();
}

static int32_t stage_age(void) {
    return ph_scene_age() - PH_SCENE_STATE(play)->stage_began;
}

static int players(void) {
    return ph_player_present(PH_PLAYER_2) && !PH_GAME_STATE()->demo ? 2 : 1;
}

/* The game's count of ships includes those in flight. */
static bool someone_waits_for_a_spare(void) {
    return ph_count(&ship_kind) < ph_min(players(), PH_GAME_STATE()->ships);
}

static void launch_ships(void) {
    PH_SCENE_STATE(play)->ticks_without_ship = 0;
    for (int player = 0; someone_waits_for_a_spare(); player++)
        if (!ship_of(player)) ship_launch(player);
}

void play_note_crash(void) {
    PH_SCENE_STATE(play)->crashed = true;
}

static void start(void) {
    game *state = PH_GAME_STATE();
    state->charges = ph_min(state->charges + 1, stats_at(state->levels).charges);
    PH_SCENE_STATE(play)->trip.speed = WARPING;
    if (state->demo) ph_pause_hold_off();
    launch_ships();
    if (wave_has_boss(state->wave))
        ph_music_stop(ph_seconds(1));
    else
        ph_music_play(state->wave % 2 ? MUSIC_PATROL : MUSIC_PURSUIT);
}

/* What a wave scores on top, if no ship was lost in it. */
static int32_t perfect_bonus(void) {
    return 500 * PH_GAME_STATE()->wave;
}

static void end_fight(const play *me) {
    bool cleared = ph_count_in(ENEMIES) == 0;
    PH_EACH (each, NULL) {
        if (!(each->group & (ENEMIES | SHOTS))) continue;
        effect_show(SPRITE_SPARK, each->pos);
        ph_remove(each);
    }
    enter_stage(cleared ? CLEARED : WITHDRAWN);
    if (cleared) game_earn(me->crashed ? 0 : perfect_bonus(), CLEARING_CREDITS);
    scores_save_so_far();
    ph_sound_play(cleared ? SOUND_CLEAR : SOUND_REFUSE, .priority = 50);
}

static bool fight_over(play *me, int32_t wave) {
    bool more = schedule_advance(&me->plan, wave);
    if (!ph_first(&ship_kind) || ph_first(&wreck_kind)) return false;
    return (!more && ph_count_in(ENEMIES) == 0) || stage_age() >= wave_time_limit(wave);
}

static void run_wave(ph_script *self) {
    play *me = PH_SCENE_STATE(play);
    game *state = PH_GAME_STATE();
    if (me->stage == LOST) return;
    PH_SCRIPT(self) {
        PH_WAIT(self, 110);
        if (wave_has_boss(state->wave)) {
            for (enter_stage(WARNING); stage_age() < 140;) {
                ph_sound_play(SOUND_ALARM, .priority = 50);
                PH_WAIT(self, 48);
            }
            ph_music_play(MUSIC_BOSS);
        }
        enter_stage(FIGHTING);
        PH_WAIT_UNTIL(self, fight_over(me, state->wave));
        end_fight(me);
        PH_WAIT(self, 110);
        PH_WAIT_UNTIL(self, !ph_first(&crystal_kind));
        PH_EACH (player, &ship_kind) ship_depart(player);
        me->departing = true;
        PH_WAIT(self, 60);
        ph_scene_fade(state->demo ? &title_scene : &shop_scene, ph_ticks(FADE_TICKS));
    }
}

static void replace_ship(play *me, const game *state) {
    /* Bolts that are still in flight may add to the final score. */
    if (++me->ticks_without_ship == 1 || me->stage == LOST) scores_save_so_far();
    if (state->ships > 0 && me->ticks_without_ship == RESPAWN_TICKS) {
        launch_ships();
    } else if (state->ships == 0 && me->stage != LOST) {
        enter_stage(LOST);
        ph_music_play(MUSIC_GAME_OVER);
    } else if (me->ticks_without_ship >= MOURNING_TICKS) {
        ph_scene_fade(state->demo ? &title_scene : &scores_scene, ph_ticks(FADE_TICKS));
    }
}

static void fly_demo(play *me) {
    ph_pause_hold_off();
    if (ph_any_pressed() || ph_scene_age() >= DEMO_TICKS)
        ph_scene_fade(&title_scene, ph_ticks(FADE_TICKS));
    if (ph_scene_age() % DEMO_REFLEX == 0) me->demo_held = pilot_choose(PH_PLAYER_1);
    ph_input_pretend((ph_input){.held = me->demo_held});
}

static void tick(void) {
    play *me = PH_SCENE_STATE(play);
    const game *state = PH_GAME_STATE();
    if (state->demo) fly_demo(me);
    voyage_advance(&me->trip, me->departing ? WARPING : CRUISING);
    if (me->stage == ARRIVING || me->stage == FIGHTING) schedule_moths(&me->plan, state->wave);
    if (players() == 1 && ship_of(PH_PLAYER_2)) ph_remove(ship_of(PH_PLAYER_2));
    if (me->departing) return;
    if (ph_player_joined(PH_PLAYER_2) && someone_waits_for_a_spare())
        launch_ships();
    else if (!ph_first(&ship_kind) || someone_waits_for_a_spare())
        replace_ship(me, state);
}

static void draw_behind(void) {
    backdrop_draw(&PH_SCENE_STATE(play)->trip, PH_GAME_STATE()->wave);
}

static void draw_banner(const play *me, int32_t wave) {
    static const char *const sectors[] = {"THE AZURE REACH", "THE EMBER DRIFT", "THE VERDANT DEEP",
                                          "THE VIOLET VERGE"};
    static const char *const bosses[] = {"THE IRONCLAD", "THE GORGON", "THE OUROBOROS"};
    int sector = (wave - 1) / WAVES_TO_BOSS;
    int slide = ph_round(200 * (PH_ONE - ph_ease_out(PH_EASE_CUBIC, ph_ratio(stage_age(), 24))));
    int first = FIELD_MIDDLE - slide, second = FIELD_MIDDLE + slide;
    if (me->stage == ARRIVING) {
        LABEL(first, 64, FONT_HEADING, CENTER, "WAVE %d", wave);
        LABEL(second, 86, FONT_LABEL_GOLD, CENTER, "%s", sectors[sector % PH_COUNT(sectors)]);
    } else if (me->stage == WARNING) {
        if (stage_age() % 48 < 36) LABEL(first, 64, FONT_HEADING_FIRE, CENTER, "WARNING");
        LABEL(second, 86, FONT_LABEL, CENTER, "%s APPROACHES", bosses[sector % PH_COUNT(bosses)]);
    } else if (me->stage == CLEARED) {
        LABEL(first, 64, FONT_HEADING, CENTER, "WAVE CLEARED");
        if (!me->crashed)
            LABEL(second, 86, FONT_LABEL_GOLD, CENTER, "NO SHIP LOST: +%d", perfect_bonus());
    } else if (me->stage == WITHDRAWN) {
        LABEL(first, 64, FONT_HEADING, CENTER, "THEY GOT AWAY");
    } else if (me->stage == LOST) {
        LABEL(first, 84, FONT_HEADING_FIRE, CENTER, "GAME OVER");
    }
}

static void draw(void) {
    const game *state = PH_GAME_STATE();
    draw_banner(PH_SCENE_STATE(play), state->wave);
    if (state->demo) {
        if (blink()) LABEL(FIELD_MIDDLE, 188, FONT_LABEL, CENTER, "DEMO - PRESS FIRE");
    } else if (state->wave == 1 && ph_scene_age() < CONTROLS_TICKS) {
        controls_draw(FIELD_MIDDLE);
    }
    panel_draw();
}

PH_SCENE(play, .covers_screen = true, .pausable = true, .start = start, .script = run_wave,
         .tick = tick, .draw_behind = draw_behind, .draw = draw);
