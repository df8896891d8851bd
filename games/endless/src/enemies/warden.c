/* The Warden hides behind a shield, and has to turn round to fire. Wait for that, or pierce it. */
#include "../enemy.h"

PH_FIELDS(warden, (ph_vec2, station), (ph_angle, facing), (ph_angle, wanted));

static void guard(ph_actor *self) {
    warden *me = PH_STATE(self, warden);
    PH_SCRIPT(self) {
        me->facing = DOWNWARD;
        for (;;) {
            me->wanted = DOWNWARD;
            me->station = enemy_station();
            me->station.x = (me->station.x + enemy_target(self->pos).x) / 2;
            me->station.y += PH_FIX(20);
            PH_WAIT(self, 150);
            me->wanted = PH_DEGREES(270);
            PH_WAIT(self, 50);
            enemy_fire(ph_vec_add(self->pos, ph_vec(0, 9)), DOWNWARD,
                       (volley){4, PH_DEGREES(28), PH_FIX(1.1), .color = ANIM_PINK});
            PH_WAIT(self, 80);
        }
    }
}

static void turn(ph_actor *self) {
    warden *me = PH_STATE(self, warden);
    enemy_glide(self, me->station, PH_FIX(0.9));
    me->facing = ph_angle_approach(me->facing, me->wanted, PH_DEGREES(6));
    ph_anim_show(&self->anim, direction_frame(me->facing));
}

static void parry(ph_actor *self, ph_hit *hit) {
    if (!hit->by || hit->by->pierce > 0) return;
    if (ph_vec_dot(ph_vec_polar(PH_STATE(self, warden)->facing, PH_ONE), hit->by->vel) < 0)
        deflect(hit);
}

PH_KIND(warden, ENEMY, .sprite = SPRITE_WARDEN, .script = guard, .tick = turn, .hurt = parry,
        .died = enemy_died);
