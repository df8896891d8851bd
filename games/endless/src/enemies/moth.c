/* Moths cross the field in flights while the early waves leave it empty. They are only for sport:
 * they hurt nobody, stop no bolt, hold up no wave and take no random number from the play. */
#include "../enemy.h"

enum { FLIGHT = 8, TICKS_APART = 11, WING = 12, POINTS = 10 };

/** A flight's way: from where, at what velocity, and how far it swings to each side of that. */
typedef struct route {
    ph_vec2 from, drift, swing;
} route;

static const route routes[] = {
    {PH_VEC(-WING, 34), PH_VEC(1.1, 0.1), PH_VEC(0, 1)},
    {PH_VEC(-WING, 112), PH_VEC(1.1, -0.35), PH_VEC(0.9, 0)},
    {PH_VEC(30, -WING), PH_VEC(0.9, 0.45), PH_VEC(-0.8, 0.9)},
    {PH_VEC(-WING, 72), PH_VEC(1.2, 0), PH_VEC(0, -1.5)},
    {PH_VEC(-WING, 16), PH_VEC(1.2, 0.4), PH_VEC(0.6, -0.6)},
};

PH_FIELDS(moth, (int32_t, flight), (int32_t, delay));

/* Every other flight is the mirror image of its route. */
void moths_send(int32_t flight) {
    ph_vec2 from = routes[flight % PH_COUNT(routes)].from;
    if (flight % 2) from.x = PH_FIX(FIELD_WIDTH) - from.x;
    for (int i = 0; i < FLIGHT; i++)
        *PH_STATE(ph_spawn(&moth_kind, from), moth) = (moth){flight, i * TICKS_APART};
}

static void flutter(ph_actor *self) {
    const moth *me = PH_STATE(self, moth);
    const route *way = &routes[me->flight % PH_COUNT(routes)];
    int32_t flown = self->age - me->delay;
    if (flown < 0) return;
    self->vel = ph_vec_add(way->drift, ph_vec_scale(way->swing, ph_cos((ph_angle)(flown * 520))));
    if (me->flight % 2) self->vel.x = -self->vel.x;
    if (ph_abs(self->pos.x - PH_FIX(FIELD_MIDDLE)) > PH_FIX(FIELD_MIDDLE + 2 * WING))
        ph_remove(self);
}

static void pop(ph_actor *self, ph_actor *other) {
    (void)other;
    if (ph_off_screen(self, 0) || self->pos.x > PH_FIX(FIELD_WIDTH)) return;
    game_earn(POINTS, 0);
    explode(self->pos, BLAST_SMALL);
    ph_remove(self);
}

PH_KIND(moth, .sprite = SPRITE_MOTH, .group = PREY, .mask = BOLTS | SHIP, .layer = LAYER_PREY,
        .tick = flutter, .enter = pop);
