/* The sweeping laser of the Lancer and the bosses. Its hit shape is a line. */
#include "enemy.h"

enum { LENGTH = 330, SWEEP_TICKS = BEAM_TICKS - BEAM_WARNING_TICKS, WEDGE = PH_DEGREES(32) };

PH_FIELDS(beam, (ph_handle, owner), (ph_vec2, muzzle), (ph_angle, heading), (ph_angle, last));

void beam_fire(const ph_actor *owner, ph_vec2 muzzle) {
    ph_actor *self = ph_spawn(&beam_kind, ph_vec_add(owner->pos, muzzle));
    int aim = enemy_aim(self->pos);
    /* It sweeps towards the middle of the field, where there is room to get away. */
    int half = enemy_target(self->pos).x < PH_FIX(FIELD_MIDDLE) ? -WEDGE / 2 : WEDGE / 2;
    *PH_STATE(self, beam) =
        (beam){owner->handle, muzzle, (ph_angle)(aim - half), (ph_angle)(aim + half)};
    ph_sound_play(SOUND_CHARGE, .owner = self);
}

int32_t beam_depth(const ph_actor *actor, ph_vec2 pos) {
    const beam *me = PH_STATE(actor, beam);
    ph_vec2 offset = ph_vec_sub(pos, actor->pos);
    int64_t side = ph_sign(ph_angle_between(me->heading, me->last));
    int64_t past_first = side * ph_vec_cross(ph_vec_polar(me->heading, PH_ONE), offset);
    int64_t before_last = side * ph_vec_cross(offset, ph_vec_polar(me->last, PH_ONE));
    return ph_floor(ph_min((ph_fix)(past_first / PH_ONE), (ph_fix)(before_last / PH_ONE)));
}

static bool burning(const ph_actor *self) {
    return self->age >= BEAM_WARNING_TICKS;
}

static void sweep(ph_actor *self) {
    beam *me = PH_STATE(self, beam);
    const ph_actor *owner = ph_actor_of(me->owner);
    if (!owner) {
        ph_remove(self);
        return;
    }
    self->pos = ph_vec_add(owner->pos, me->muzzle);
    if (self->age == BEAM_WARNING_TICKS) ph_sound_play(SOUND_BEAM, .owner = self);
    if (burning(self)) me->heading = ph_angle_approach(me->heading, me->last, WEDGE / SWEEP_TICKS);
}

static void stretch(const ph_actor *self, ph_shape *shape) {
    shape->b = ph_vec_polar(PH_STATE(self, beam)->heading, PH_FIX(LENGTH));
    if (!burning(self)) shape->form = PH_NO_FORM;
}

static void draw_warning(int x, int y, ph_angle heading, int32_t age) {
    ph_vec2 step = ph_vec_polar(heading, PH_ONE);
    ph_color color = age > BEAM_WARNING_TICKS - 20 ? PH_RGB(0xffb0d9) : PH_RGB(0xed3fa8);
    for (int along = age % 8; along < ph_min(age * 12, LENGTH); along += 8)
        ph_draw_line(x + ph_round(step.x * along), y + ph_round(step.y * along),
                     x + ph_round(step.x * (along + 2)), y + ph_round(step.y * (along + 2)), color);
}

static void draw(const ph_actor *self, int x, int y) {
    static const ph_color glow[] = {PH_RGB(0x86177d), PH_RGB(0xed3fa8), PH_RGB(0xffb0d9), PH_WHITE,
                                    PH_RGB(0xffb0d9), PH_RGB(0xed3fa8), PH_RGB(0x86177d)};
    const beam *me = PH_STATE(self, beam);
    draw_warning(x, y, me->last, self->age);
    if (!burning(self)) {
        draw_warning(x, y, me->heading, self->age);
        ph_sprite_draw(SPRITE_GATHER, self->age / 4 % 6, x, y);
        return;
    }
    ph_vec2 end = ph_vec_polar(me->heading, PH_FIX(LENGTH));
    int edge = self->age % 6 < 3 ? 2 : 3;
    for (int i = -edge; i <= edge; i++) {
        ph_point at = ph_abs(end.y) > ph_abs(end.x) ? (ph_point){x + i, y} : (ph_point){x, y + i};
        ph_draw_line(at.x, at.y, at.x + ph_round(end.x), at.y + ph_round(end.y), glow[3 + i]);
    }
    ph_sprite_draw(SPRITE_FLARE, self->age / 2 % 4, x, y);
}

PH_KIND(beam, .group = SHOTS, .mask = SHIP, .damage = 1, .layer = LAYER_SHOTS,
        .shapes = PH_SHAPES(PH_LINE_SHAPE(0, 0, 0, LENGTH)), .lifetime = BEAM_TICKS, .tick = sweep,
        .shape = stretch, .draw = draw);
