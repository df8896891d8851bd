/* A small game that uses input, randomness, scripts, contacts and particles, and a way to run it as
 * a platform would. Each test program here includes it once. */
#ifndef TESTS_RUNTIME_SWARM_H
#define TESTS_RUNTIME_SWARM_H

#include "fixture/fixture.h"
#include "runtime/engine.h"

PH_FIELDS(game, (int32_t, presses), (int32_t, kills));

/* Outside the state, as a fault in a game would be. */
static int32_t drift_from_tick;
static uint64_t tick_cost, draw_cost;

static void explode(ph_actor *self) {
    PH_GAME_STATE()->kills++;
    ph_burst(self->pos, &(ph_burst_def){.count = 8, .speed = PH_ONE});
}

static void wander(ph_actor *self) {
    PH_SCRIPT(self) for (;;) {
        self->vel = ph_vec_polar((ph_angle)ph_random(65536), PH_ONE);
        /* The stored replays have this resume point, and GLib's headers use up __COUNTER__. */
        PH_WAIT_AT_(&self->script, ph_random_range(5, 20), 1);
    }
}

PH_KIND(bee, .sprite = SPRITE_BLOCK, .group = 1, .health = 2, .script = wander, .died = explode,
        .lifetime = 200);
PH_KIND(dart, .sprite = SPRITE_BLOCK, .vel = PH_VEC(3, 0), .mask = 1, .damage = 1, .pierce = 1,
        .projectile = true);

static void play(void) {
    ph_headless.time += tick_cost;
    PH_GAME_STATE()->presses += ph_pressed(PH_FIRE);
    PH_GAME_STATE()->kills += ph_scene_age() == drift_from_tick;
    if (ph_scene_age() % 4 == 0) ph_spawn(&bee_kind, ph_vec(160, 100));
    if (ph_held(PH_FIRE)) ph_spawn(&dart_kind, ph_vec(100, 100));
    if (ph_pressed(PH_BACK)) ph_quit();
    if (ph_pressed(PH_PAUSE)) ph_fail("the swarm has failed");
}

static void spend_drawing_time(void) {
    ph_headless.time += draw_cost;
}

PH_SCENE(swarm, .tick = play, .draw = spend_drawing_time);
PH_GAME();

/** Starts the engine with these flags, on the fixture's pack. */
#define START(...) start_with((const char *[]){"swarm", __VA_ARGS__, NULL})

static inline int start_with(const char **arguments) {
    static char *kept[16];
    int count = 0;
    for (; arguments[count]; count++) kept[count] = (char *)arguments[count];
    log_capture();
    return ph_engine_start(count, kept);
}

#endif
