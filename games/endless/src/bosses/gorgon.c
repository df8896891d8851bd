/* The Gorgon lunges with two claws that nothing harms. Its shell takes a quarter of the damage
 * that its open eye does. */
#include "boss.h"

PH_FIELDS(claw, (int32_t, side), (ph_vec2, prey), (bool, provoked), (bool, lunging));

static void lunge(ph_actor *self) {
    claw *me = PH_STATE(self, claw);
    PH_SCRIPT(self) for (;;) {
        PH_WAIT_UNTIL(self, me->provoked);
        ph_anim_play(&self->anim, ANIM_CHARGE);
        me->prey = enemy_target(self->pos);
        effect_show(SPRITE_GATHER, me->prey);
        ph_sound_play(SOUND_CHARGE, .owner = self, .pitch = PH_FIX(1.4));
        PH_WAIT(self, 40);
        me->lunging = true;
        ph_sound_play(SOUND_DIVE, .owner = self, .pitch = PH_FIX(0.7));
        PH_WAIT(self, 50);
        ph_anim_play(&self->anim, ANIM_CLOSE);
        ph_sound_play(SOUND_CLUNK, .at = self->pos);
        PH_WAIT(self, 20);
        me->lunging = me->provoked = false;
        ph_anim_play(&self->anim, 0);
    }
}

static void reach(ph_actor *self) {
    const claw *me = PH_STATE(self, claw);
    const ph_actor *body = ph_first(&gorgon_kind);
    if (!body) return;
    ph_vec2 rest = ph_vec_add(body->pos, ph_vec(me->side * 54, me->provoked ? 14 : 34));
    rest = ph_vec_add(rest, ph_vec_polar((ph_angle)(self->age * 500 * me->side), PH_FIX(6)));
    if (me->lunging)
        self->vel = ph_vec_toward(self->pos, me->prey,
                                  ph_min(ph_vec_distance(self->pos, me->prey) / 6, PH_FIX(3.5)));
    else
        enemy_glide(self, rest, PH_FIX(2.5));
}

static void fend_off(ph_actor *self, ph_hit *hit) {
    (void)self;
    deflect(hit);
}

static void shatter(ph_actor *self) {
    explode(self->pos, BLAST_MEDIUM);
}

static void draw_arm(const ph_actor *self, int x, int y) {
    const ph_actor *body = ph_first(&gorgon_kind);
    if (body) {
        ph_vec2 shoulder = ph_vec_add(body->pos, ph_vec(PH_STATE(self, claw)->side * 26, 8));
        ph_vec2 arm = ph_vec_sub(shoulder, ph_vec_add(self->pos, ph_vec(0, -16)));
        int joints = ph_max(ph_round(ph_vec_length(arm)) / 9, 1);
        for (int i = joints; i > 0; i--)
            ph_sprite_draw(SPRITE_GORGON_JOINT, 0, x + ph_round(arm.x / joints * i),
                           y - 16 + ph_round(arm.y / joints * i));
    }
    ph_actor_draw(self, x, y);
}

PH_KIND(claw, ENEMY, .sprite = SPRITE_GORGON_CLAW, .layer = LAYER_LIMBS, .script = lunge,
        .tick = reach, .hurt = fend_off, .died = shatter, .draw = draw_arm);

PH_FIELDS(gorgon, (ph_anim, eye), (ph_vec2, station), (int32_t, phase), (int32_t, count));

static const ph_vec2 eye_offset = PH_VEC(0, 9);

static void grow(ph_actor *self) {
    PH_STATE(self, gorgon)->eye = ph_anim_of(SPRITE_GORGON_EYE);
    for (int side = -1; side <= 1; side += 2)
        PH_STATE(ph_spawn(&claw_kind, self->pos), claw)->side = side;
}

static void provoke(int side) {
    PH_EACH (each, &claw_kind) {
        claw *limb = PH_STATE(each, claw);
        if (limb->side == side) limb->provoked = true;
    }
}

static void spit(const ph_actor *self, int count) {
    ph_vec2 mouth = ph_vec_add(self->pos, ph_vec(0, 26));
    enemy_fire(mouth, enemy_aim(mouth),
               (volley){count, PH_DEGREES(22), PH_FIX(1.15), .color = ANIM_VENOM});
}

static void hatch(const ph_actor *self) {
    ph_sound_play(SOUND_SQUELCH, .at = self->pos);
    for (int degrees = 30; degrees < 180; degrees += 120)
        enemy_spawn(&splinter_kind, self->pos)->vel = paced(PH_DEGREES(degrees), PH_ONE);
}

static void attack(ph_actor *self) {
    gorgon *me = PH_STATE(self, gorgon);
    PH_SCRIPT(self) for (grow(self);;) {
        me->station = ph_vec(FIELD_MIDDLE + ph_random_range(-1, 1) * 50, 52);
        PH_WAIT(self, 90);
        for (me->count = 0; me->count <= me->phase; me->count++) {
            provoke(me->count % 2 ? 1 : -1);
            PH_WAIT(self, 100 - 12 * me->phase);
        }
        ph_anim_play(&me->eye, ANIM_OPEN);
        PH_WAIT(self, 50);
        for (me->count = 0; me->count < 4; me->count++) {
            spit(self, 2 + me->phase + me->count % 2);
            PH_WAIT(self, 52);
        }
        if (me->phase >= 2) {
            ph_anim_play(&me->eye, ANIM_CHARGE);
            beam_fire(self, eye_offset);
            PH_WAIT(self, BEAM_TICKS);
        }
        if (me->phase == 3) hatch(self);
        ph_anim_play(&me->eye, ANIM_CLOSE);
    }
}

static void hover(ph_actor *self) {
    gorgon *me = PH_STATE(self, gorgon);
    boss_show_damage(self, &me->phase);
    ph_anim_advance(&me->eye);
    enemy_glide(self, me->station, PH_ONE);
}

static void shell(ph_actor *self, ph_hit *hit) {
    ph_anim_id eye = PH_STATE(self, gorgon)->eye.range;
    if (hit->shape != SHAPE_CORE || (eye != ANIM_OPEN && eye != ANIM_CHARGE)) hit->damage /= 4;
}

static void draw(const ph_actor *self, int x, int y) {
    ph_anim_draw(&self->anim, x, y);
    boss_draw_core(self, &PH_STATE(self, gorgon)->eye, x, y + ph_round(eye_offset.y));
}

PH_KIND(gorgon, BOSS, .sprite = SPRITE_GORGON, .script = attack, .tick = hover, .hurt = shell,
        .draw = draw);
