/* The mouse, and a save: click the gems before they fall. The best run is still there next time. */
#include "assets.h"

#include <phosphor.h>

enum { GEMS = 1 };

PH_FIELDS(play, (int32_t, run), (int32_t, best), (ph_timer, toss));

static void fall(ph_actor *self) {
    self->vel.y += PH_FIX(0.025);
    if (self->vel.y < 0 || !ph_off_screen(self, 0)) return;
    PH_SCENE_STATE(play)->run = 0;
    ph_remove(self);
}

static void collect(ph_actor *self) {
    play *me = PH_SCENE_STATE(play);
    ph_burst(self->pos,
             &(ph_burst_def){.count = 24, .speed = PH_FIX(2), .colors = {PH_WHITE, PH_CYAN}});
    if (++me->run <= me->best) return;
    me->best = me->run;
    PH_SAVE("best", int32_t, &me->best);
}

PH_KIND(gem, .sprite = SPRITE_GEM, .group = GEMS, .vel = PH_VEC(0, -2.9), .tick = fall,
        .died = collect);

static void start(void) {
    PH_LOAD("best", int32_t, &PH_SCENE_STATE(play)->best);
}

static void tick(void) {
    if (ph_every(&PH_SCENE_STATE(play)->toss, ph_seconds(0.6)))
        ph_spawn(&gem_kind, ph_vec(ph_random_range(30, 290), 210));
    if (ph_pressed(PH_CLICK)) ph_kill(ph_touching(ph_circle_fix(ph_mouse(), PH_FIX(3)), GEMS));
}

static void draw_sky(void) {
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
}

static void draw(void) {
    const play *me = PH_SCENE_STATE(play);
    ph_text_draw(6, 6, "Run %d   Best %d", me->run, me->best);
    ph_draw_circle_outline(ph_round(ph_mouse().x), ph_round(ph_mouse().y), 5, PH_YELLOW);
}

PH_SCENE(play, .start = start, .tick = tick, .draw_behind = draw_sky, .draw = draw);
