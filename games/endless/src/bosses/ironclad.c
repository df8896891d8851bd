/* The Ironclad is all armour but for its core, which opens when it attacks. With both cannons shot
 * away, the core cannot close. */
#include "boss.h"

PH_FIELDS(cannon, (ph_vec2, mount), (ph_angle, heading), (bool, hot), (int32_t, shots));

static void shell(ph_actor *self) {
    cannon *me = PH_STATE(self, cannon);
    PH_SCRIPT(self) {
        PH_WAIT(self, me->mount.x < 0 ? 60 : 170);
        for (;;) {
            PH_WAIT(self, 150);
            me->hot = true;
            PH_WAIT(self, 35);
            for (me->shots = 0; me->shots < 3; me->shots++) {
                enemy_fire(ph_vec_add(self->pos, ph_vec_polar(me->heading, PH_FIX(16))),
                           me->heading, (volley){.speed = PH_FIX(1.7)});
                PH_WAIT(self, 11);
            }
            me->hot = false;
        }
    }
}

static void track(ph_actor *self) {
    cannon *me = PH_STATE(self, cannon);
    const ph_actor *hull = ph_first(&ironclad_kind);
    if (hull) {
        self->pos = ph_vec_add(hull->pos, me->mount);
        self->vel = hull->vel;
    }
    int32_t swing = ph_angle_between(DOWNWARD, enemy_aim(self->pos));
    me->heading = (ph_angle)(DOWNWARD + ph_clamp(swing, -DOWNWARD, DOWNWARD));
    ph_anim_show(&self->anim, direction_frame(me->heading) + (me->hot ? 9 : 0));
}

PH_KIND(cannon, ENEMY, .sprite = SPRITE_IRONCLAD_CANNON, .script = shell, .tick = track,
        .died = enemy_died);

PH_FIELDS(ironclad, (ph_anim, core), (int32_t, phase), (int32_t, rounds), (int32_t, shots),
          (ph_angle, sway), (bool, holding));

static const ph_vec2 core_offset = PH_VEC(0, 11);

static ph_vec2 core_of(const ph_actor *self) {
    return ph_vec_add(self->pos, core_offset);
}

static void fit_out(ph_actor *self) {
    PH_STATE(self, ironclad)->core = ph_anim_of(SPRITE_IRONCLAD_CORE);
    for (int x = -44; x <= 44; x += 88) {
        ph_actor *gun = enemy_spawn(&cannon_kind, ph_vec_add(self->pos, ph_vec(x, 5)));
        PH_STATE(gun, cannon)->mount = ph_vec(x, 5);
    }
}

static void attack(ph_actor *self) {
    ironclad *me = PH_STATE(self, ironclad);
    PH_SCRIPT(self) for (fit_out(self);; me->rounds++) {
        PH_WAIT(self, 170 - 30 * me->phase);
        ph_anim_play(&me->core, ANIM_OPEN);
        ph_sound_play(SOUND_CHARGE, .owner = self);
        effect_show(SPRITE_GATHER, core_of(self))->vel = self->vel;
        PH_WAIT(self, 55);
        if (me->phase == 3 && me->rounds % 2) {
            me->holding = true;
            beam_fire(self, core_offset);
            PH_WAIT(self, BEAM_TICKS);
            me->holding = false;
        } else if (me->phase == 1) {
            for (me->shots = 0; me->shots < 4; me->shots++) {
                enemy_fire(core_of(self), DOWNWARD,
                           (volley){4 + me->shots % 2, PH_DEGREES(26), PH_FIX(1.1), .large = true});
                PH_WAIT(self, 48);
            }
        } else {
            for (me->shots = 0; me->shots < 6; me->shots++) {
                enemy_fire(core_of(self), PH_DEGREES(me->shots * 11),
                           (volley){8 + 3 * me->phase, .speed = PH_ONE, .color = ANIM_PINK});
                PH_WAIT(self, 32);
            }
            enemy_spawn(&spikey_kind, core_of(self));
        }
        PH_WAIT(self, 40);
        if (ph_first(&cannon_kind)) ph_anim_play(&me->core, ANIM_CLOSE);
    }
}

static void cruise(ph_actor *self) {
    ironclad *me = PH_STATE(self, ironclad);
    boss_show_damage(self, &me->phase);
    ph_anim_advance(&me->core);
    if (me->holding) {
        self->vel = ph_vec(0, 0);
        return;
    }
    me->sway = (ph_angle)(me->sway + 60 + 25 * me->phase);
    enemy_glide(self, ph_vec_fix(PH_FIX(FIELD_MIDDLE) + 60 * ph_sin(me->sway), PH_FIX(52)), PH_ONE);
}

static void armour(ph_actor *self, ph_hit *hit) {
    if (hit->shape != SHAPE_CORE || PH_STATE(self, ironclad)->core.range != ANIM_OPEN) deflect(hit);
}

static void draw(const ph_actor *self, int x, int y) {
    ph_anim_draw(&self->anim, x, y);
    boss_draw_core(self, &PH_STATE(self, ironclad)->core, x, y + ph_round(core_offset.y));
}

PH_KIND(ironclad, BOSS, .sprite = SPRITE_IRONCLAD, .script = attack, .tick = cruise, .hurt = armour,
        .draw = draw);
