/* The Ouroboros winds through the whole field. Its head and the glowing hearts along its body can
 * be hurt, and its open jaws take double damage. */
#include "boss.h"

enum { COILS = 14, HEART_EVERY = 3, SPACING = 13, DIRECTIONS = 16 };

typedef enum coil_look { COIL_ARMOUR, COIL_HEART, COIL_TAIL } coil_look;

PH_FIELDS(coil, (ph_handle, leader), (int32_t, look), (int32_t, from_tail));

static void follow(ph_actor *self) {
    const coil *me = PH_STATE(self, coil);
    const ph_actor *leader = ph_actor_of(me->leader);
    if (!leader) return;
    ph_vec2 place = ph_vec_add(leader->pos, ph_vec_toward(leader->pos, self->pos, PH_FIX(SPACING)));
    self->vel = ph_vec_sub(place, self->pos);
    ph_anim_show(&self->anim, me->look * DIRECTIONS +
                                  direction_frame(ph_vec_angle(ph_vec_sub(leader->pos, place))));
}

static void pass_on(ph_actor *self, ph_hit *hit) {
    ph_actor *head = ph_first(&serpent_kind);
    if (head && PH_STATE(self, coil)->look == COIL_HEART)
        ph_hurt(head, hit->damage, self);
    else if (hit->by && hit->by->pierce == 0)
        deflect(hit);
}

PH_FIELDS(husk, (int32_t, fuse));

static void smoulder(ph_actor *self) {
    if (self->age < PH_STATE(self, husk)->fuse) return;
    explode(self->pos, BLAST_SMALL);
    ph_remove(self);
}

PH_KIND(husk, .layer = LAYER_LIMBS, .tick = smoulder);

/* The dead body blows up a coil at a time, from the tail. */
static void leave_husk(ph_actor *self) {
    ph_actor *remains = ph_spawn(&husk_kind, self->pos);
    remains->anim = self->anim;
    PH_STATE(remains, husk)->fuse = 8 * PH_STATE(self, coil)->from_tail;
}

PH_KIND(coil, ENEMY, .sprite = SPRITE_SERPENT_COIL, .layer = LAYER_LIMBS, .tick = follow,
        .hurt = pass_on, .died = leave_husk);

PH_FIELDS(serpent, (ph_vec2, goal), (ph_angle, heading), (ph_fix, speed), (bool, gaping),
          (int32_t, phase), (int32_t, count));

static void grow(ph_actor *self) {
    PH_STATE(self, serpent)->heading = DOWNWARD;
    ph_handle leader = self->handle;
    for (int i = 1; i <= COILS; i++) {
        ph_actor *next = ph_spawn(&coil_kind, ph_vec_add(self->pos, ph_vec(0, -SPACING * i)));
        coil_look look = i % HEART_EVERY ? COIL_ARMOUR : COIL_HEART;
        *PH_STATE(next, coil) = (coil){leader, (int32_t)(i == COILS ? COIL_TAIL : look), COILS - i};
        leader = next->handle;
    }
}

static void fire_from_hearts(int count) {
    PH_EACH (each, &coil_kind) {
        if (PH_STATE(each, coil)->look != COIL_HEART || each->pos.y > PH_FIX(110)) continue;
        enemy_fire(each->pos, enemy_aim(each->pos),
                   (volley){count, PH_DEGREES(30), PH_FIX(0.95), .color = ANIM_PINK});
    }
}

static void rear_up(ph_actor *self, serpent *me) {
    me->goal = enemy_target(self->pos);
    me->speed = PH_FIX(0.2);
    me->gaping = true;
    ph_sound_play(SOUND_ROAR, .owner = self, .priority = 40);
}

static void attack(ph_actor *self) {
    serpent *me = PH_STATE(self, serpent);
    PH_SCRIPT(self) for (grow(self);;) {
        me->gaping = false;
        me->speed = PH_FIX(1.2) + me->phase * PH_FIX(0.15);
        for (me->count = 0; me->count < 3; me->count++) {
            me->goal = ph_vec(me->count % 2 ? FIELD_WIDTH - 50 : 50, ph_random_range(35, 65));
            PH_WAIT(self, 125);
            fire_from_hearts(me->phase == 3 ? 2 : 1);
        }
        rear_up(self, me);
        PH_WAIT(self, 60);
        for (me->count = 0; me->count < 3 + me->phase; me->count++) {
            enemy_fire(ph_vec_add(self->pos, ph_vec_polar(me->heading, PH_FIX(18))), me->heading,
                       (volley){3 + me->count % 2, PH_DEGREES(26), PH_FIX(1.2), .large = true});
            PH_WAIT(self, 26);
        }
        if (me->phase == 1) continue;
        rear_up(self, me);
        effect_show(SPRITE_GATHER, me->goal);
        PH_WAIT(self, 50);
        me->speed = PH_FIX(2.6);
        PH_WAIT(self, 45);
    }
}

static void wind(ph_actor *self) {
    serpent *me = PH_STATE(self, serpent);
    boss_show_damage(self, &me->phase);
    me->heading = ph_angle_approach(me->heading, ph_vec_angle(ph_vec_sub(me->goal, self->pos)),
                                    PH_DEGREES(3));
    self->vel = ph_vec_polar(me->heading, me->speed);
    ph_anim_show(&self->anim, direction_frame(me->heading) + (me->gaping ? DIRECTIONS : 0));
}

static void swallow(ph_actor *self, ph_hit *hit) {
    bool through_heart = hit->by && ph_kind_of(hit->by) == &coil_kind;
    if (PH_STATE(self, serpent)->gaping && !through_heart) hit->damage *= 2;
}

static void draw(const ph_actor *self, int x, int y) {
    boss_draw_core(self, &self->anim, x, y);
}

PH_KIND(serpent, BOSS, .sprite = SPRITE_SERPENT, .script = attack, .tick = wind, .hurt = swallow,
        .draw = draw);
