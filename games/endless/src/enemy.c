#include "enemy.h"

#include "ship.h"
#include "waves.h"

PH_KIND(shot, .sprite = SPRITE_SHOT, .group = SHOTS, .mask = SHIP, .damage = 1, .projectile = true,
        .layer = LAYER_SHOTS);

ph_actor *enemy_spawn(const ph_kind *kind, ph_vec2 pos) {
    ph_actor *enemy = ph_spawn(kind, pos);
    enemy->health = foe_health(foe_of(kind), PH_GAME_STATE()->wave);
    return enemy;
}

void enemy_died(ph_actor *self) {
    const foe *row = foe_of(ph_kind_of(self));
    game_earn(foe_points(row, PH_GAME_STATE()->wave), 0);
    credits_drop(self->pos, row->credits);
    int width = ph_sprite_canvas(self->anim.sprite, 0).width;
    explode(self->pos, width < 20 ? BLAST_SMALL : width < 40 ? BLAST_MEDIUM : BLAST_LARGE);
}

ph_vec2 enemy_station(void) {
    ph_fix x = ph_random_range(PH_FIX(28), PH_FIX(FIELD_WIDTH - 28));
    return ph_vec_fix(x, ph_random_range(PH_FIX(22), PH_FIX(66)));
}

void enemy_glide(ph_actor *self, ph_vec2 target, ph_fix speed) {
    ph_vec2 wanted = {ph_clamp((target.x - self->pos.x) / 20, -speed, speed),
                      ph_clamp((target.y - self->pos.y) / 20, -speed, speed)};
    self->vel = ph_vec_lerp(self->vel, wanted, PH_FIX(0.2));
}

static ph_fix turned_inward(ph_fix pos, ph_fix vel, int size) {
    if (pos < PH_FIX(10)) return ph_abs(vel);
    return pos > PH_FIX(size - 10) ? -ph_abs(vel) : vel;
}

void enemy_bounce(ph_actor *self) {
    self->vel.x = turned_inward(self->pos.x, self->vel.x, FIELD_WIDTH);
    self->vel.y = turned_inward(self->pos.y, self->vel.y, FIELD_HEIGHT);
}

ph_vec2 enemy_target(ph_vec2 from) {
    const ph_actor *target = ship_nearest(from);
    return target ? target->pos : ph_vec(FIELD_MIDDLE, SHIP_HOME_Y);
}

ph_angle enemy_aim(ph_vec2 from) {
    return ph_vec_angle(ph_vec_sub(enemy_target(from), from));
}

int direction_frame(ph_angle angle) {
    return (angle + 2048) / 4096 % 16;
}

ph_vec2 paced(ph_angle direction, ph_fix speed) {
    return ph_vec_polar(direction, ph_mul(speed, wave_pace(PH_GAME_STATE()->wave)));
}

void enemy_fire(ph_vec2 from, ph_angle direction, volley shots) {
    int count = ph_max(shots.count, 1);
    int apart = shots.apart ? shots.apart : 65536 / count;
    for (int i = 0; i < count; i++) {
        ph_actor *shot = ph_spawn(&shot_kind, from);
        shot->vel = paced((ph_angle)(direction + apart * (2 * i + 1 - count) / 2), shots.speed);
        if (shots.large) shot->anim = ph_anim_of(SPRITE_PLASMA);
        if (shots.color) ph_anim_play(&shot->anim, shots.color);
    }
    ph_sound_play(SOUND_SHOT, .at = from, .pitch = shots.large ? PH_FIX(0.6) : PH_ONE);
}
