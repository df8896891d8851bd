/* A turret follows the hero with its barrel, glows, and fires where it was last pointing. */
#include "play.h"

enum { SIGHT = 150, AIM_TICKS = 80, GLOW_TICKS = 25, BARREL_FRAMES = 9 };

#define SHOT_SPEED PH_FIX(1.75)

/* `phase` is the ticks into its cycle. */
PH_FIELDS(turret, (ph_sound_id, sound), (int32_t, phase), (ph_angle, aim));

static ph_vec2 hub(const ph_actor *self) {
    return ph_vec_add(self->pos, ph_vec(0, -9));
}

static void fire(ph_actor *self, turret *me) {
    ph_vec2 muzzle = ph_vec_add(hub(self), ph_vec_polar(me->aim, PH_FIX(12)));
    ph_spawn(&shot_kind, muzzle)->vel = ph_vec_polar(me->aim, SHOT_SPEED);
    ph_sound_play(sound_or(me->sound, SOUND_SHOT), .owner = self);
    self->flash = 2;
    me->phase = 0;
}

/* The barrel cannot point below the level. */
static bool track(const ph_actor *self, turret *me) {
    if (!hero_in_sight(hub(self), SIGHT)) return false;
    ph_vec2 way = ph_vec_sub(hero_chest(hero_now()), hub(self));
    if (way.y > PH_FIX(8)) return false;
    way.y = ph_min(way.y, 0);
    me->aim = ph_vec_angle(way);
    return true;
}

static void tick(ph_actor *self) {
    turret *me = PH_STATE(self, turret);
    if (me->phase >= AIM_TICKS) {
        if (++me->phase >= AIM_TICKS + GLOW_TICKS) fire(self, me);
    } else if (self->age % 4 == 0 && track(self, me)) {
        me->phase += 4;
        if (me->phase >= AIM_TICKS) ph_sound_play(SOUND_CHARGE, .owner = self);
    }
    int frame = (ph_abs(ph_angle_between(0, me->aim)) + 2048) / 4096;
    ph_anim_show(&self->anim, frame + (me->phase >= AIM_TICKS ? BARREL_FRAMES : 0));
}

PH_KIND(turret, .sprite = SPRITE_TURRET, .group = DEADLY, .layer = ENEMIES,
        .shapes = PH_SHAPES(PH_BOX_SHAPE(-7, -13, 14, 13)), .tick = tick);

static void fly(ph_actor *self) {
    static const ph_burst_def sparks = {
        .count = 6,
        .life = 16,
        .speed = PH_FIX(1.5),
        .gravity = PH_FIX(0.08),
        .colors = {PH_RGB(0xfffbd0), PH_RGB(0xffac2e), PH_RGB(0xd93d20)}};
    if (ph_line_of_sight(self->pos, ph_vec_add(self->pos, self->vel))) return;
    ph_burst(self->pos, &sparks);
    ph_sound_play(SOUND_SPARK, .at = self->pos);
    ph_remove(self);
}

PH_KIND(shot, .sprite = SPRITE_SHOT, .group = DEADLY, .layer = SHOTS, .lifetime = 180, .tick = fly);
