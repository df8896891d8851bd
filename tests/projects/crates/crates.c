/* A game for debugging.bash. The level's name chooses a mistake; any other plays correctly. */
#include "assets.h"

PH_FIELDS(shelf, (uint8_t, jars, 3));
PH_FIELDS(crate, (ph_fix, weight), (int32_t, slots, 4), (ph_angle, tilt), (shelf, shelves, 2),
          (char, label, 5));
PH_FIELDS(store, (ph_timer, clock), (int16_t, only, 1));
PH_FIELDS(game, (char, mistake), (int32_t, scores, 3));

static void clear(void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) ((char *)bytes)[i] = 0;
}

static void make_mistake(crate *me, char mistake, int one) {
    if (mistake == 'i') me->slots[3 + one] = 1;
    if (mistake == 'l') me->label[4 + one] = 1;
    if (mistake == 'p') clear(me->slots, sizeof me->slots + (size_t)one);
    if (mistake == 'e') clear(me->label, sizeof me->label + (size_t)one);
    if (mistake == 'b') clear(me->slots - one, 1);
    if (mistake == 'n') clear(me->shelves[1].jars, 3 + (size_t)one);
    if (mistake == 'm') __builtin_memset(me->slots, 0, sizeof me->slots + (size_t)one);
    if (mistake == 's') clear(PH_SCENE_STATE(store)->only, 2 + (size_t)one);
    if (mistake == 'g') clear(PH_GAME_STATE()->scores, 12 + (size_t)one);
}

static void settle(ph_actor *self) {
    crate *me = PH_STATE(self, crate);
    crate before = *me;
    *me = (crate){PH_FIX(2.25), {1, 2, 3, 4}, PH_DEGREES(90), .label = "eggs"};
    __builtin_memmove(me->shelves, before.shelves, sizeof me->shelves);
    make_mistake(me, PH_GAME_STATE()->mistake, self->health);
    if (self->age == 3) ph_kill(self);
}

PH_KIND(crate, .tick = settle, .health = 1, .vel = PH_VEC(0.5, 0));

static void deliver(void) {
    PH_SCENE_STATE(store)->only[0]++;
    ph_spawn(&crate_kind, ph_vec(160, -8));
}

PH_SCENE(store, .tick = deliver);

static bool choose(const char *level) {
    PH_GAME_STATE()->mistake = level[0];
    ph_scene_go(&store_scene);
    return true;
}

PH_GAME(.start_at = choose);
