#include "ship.h"

#include "enemy.h"

enum { LEVEL_FRAME = 3, FULL_BANK = 9, APART = 64, UPWARD = PH_DEGREES(270), FAN = PH_DEGREES(4) };

PH_FIELDS(ship, (int32_t, reload), (int32_t, flare), (int32_t, bank), (bool, flying),
          (bool, departing));

static void strike(ph_actor *self, ph_actor *other) {
    ph_vec2 tip = ph_vec_add(self->pos, ph_vec(0, -6));
    ph_anim_play(&effect_show(SPRITE_SPARK, tip)->anim, ANIM_COLD);
    ph_burst(tip, &(ph_burst_def){.count = 3,
                                  .life = 16,
                                  .speed = PH_FIX(2),
                                  .colors = {PH_RGB(0xd9f8ff), PH_RGB(0x2f83e6)}});
    ph_sound_play(SOUND_HIT, .at = other->pos, .priority = -10);
}

PH_KIND(bolt, .sprite = SPRITE_BOLT, .group = BOLTS, .mask = ENEMIES, .layer = LAYER_SHIP,
        .projectile = true, .pierce_loss = PH_FIX(0.25), .pierce_floor = PH_FIX(0.25),
        .enter = strike);

ph_actor *bolt_fire(ph_vec2 from, ph_angle direction) {
    static const ph_anim_id looks[] = {0,          ANIM_BRIGHT, ANIM_BRIGHT,
                                       ANIM_HEAVY, ANIM_HEAVY,  ANIM_SEARING};
    const int32_t *levels = PH_GAME_STATE()->levels;
    ship_stats stats = stats_at(levels);
    ph_actor *bolt = ph_spawn(&bolt_kind, from);
    bolt->vel = ph_vec_polar(direction, PH_FIX(BOLT_SPEED));
    bolt->damage = stats.damage;
    bolt->pierce = (uint8_t)stats.pierce;
    ph_anim_play(&bolt->anim, looks[levels[ITEM_DAMAGE]]);
    return bolt;
}

static void fire_volley(const ph_actor *self, int bolts) {
    for (int side = 1 - bolts; side < bolts; side += 2)
        bolt_fire(ph_vec_add(self->pos, ph_vec(side * 3, ph_abs(side) * 2 - 10)),
                  (ph_angle)(UPWARD + side * FAN / 2));
    ph_fix pitch = ph_random_looks_range(PH_FIX(0.95), PH_FIX(1.05));
    ph_sound_play(SOUND_FIRE, .at = self->pos, .pitch = pitch, .priority = -20);
}

static ph_fix kept_inside(ph_fix pos, ph_fix vel, int size) {
    return ph_clamp(pos + vel, PH_FIX(SHIP_MARGIN), PH_FIX(size - SHIP_MARGIN)) - pos;
}

static int player_of(const ph_actor *self) {
    return self->group & WINGMAN ? PH_PLAYER_2 : PH_PLAYER_1;
}

static void obey(ph_actor *self, ship *me) {
    ship_stats stats = stats_at(PH_GAME_STATE()->levels);
    ph_vec2 wanted = ph_vec_scale(ph_player_direction(player_of(self)), stats.speed);
    self->vel.x = kept_inside(self->pos.x, wanted.x, FIELD_WIDTH);
    self->vel.y = kept_inside(self->pos.y, wanted.y, FIELD_HEIGHT);
    if (me->reload > 0) me->reload--;
    if (me->reload == 0 && ph_player_held(player_of(self), PH_FIRE)) {
        fire_volley(self, stats.bolts);
        me->reload = stats.reload;
        me->flare = 3;
    }
}

static void fly(ph_actor *self) {
    ship *me = PH_STATE(self, ship);
    if (me->flare > 0) me->flare--;
    if (me->departing) {
        self->vel = ph_vec_fix(0, self->pos.y > PH_FIX(-40) ? self->vel.y - PH_FIX(0.12) : 0);
    } else if (me->flying) {
        obey(self, me);
    } else {
        self->vel.y = (PH_FIX(SHIP_HOME_Y - 6) - self->pos.y) / 12;
        me->flying = self->pos.y <= PH_FIX(SHIP_HOME_Y);
    }
    me->bank = ph_approach(me->bank, ph_sign(self->vel.x) * FULL_BANK, 1);
    ph_anim_show(&self->anim, LEVEL_FRAME + me->bank / 3);
}

static void rumble(const ph_actor *self, ph_fix strength, int32_t ticks) {
    if (!PH_GAME_STATE()->demo) ph_rumble(player_of(self), strength, ph_ticks(ticks));
}

static void absorb(ph_actor *self, ph_hit *hit) {
    game *state = PH_GAME_STATE();
    if (state->charges == 0) return;
    state->charges--;
    hit->blocked = true;
    ph_protect(self, ph_seconds(1.5));
    ph_burst(self->pos, &(ph_burst_def){.count = 40,
                                        .speed = PH_FIX(2.5),
                                        .radius = PH_FIX(17),
                                        .colors = {PH_RGB(0xe8fffa), PH_RGB(0x1fbab0)}});
    ph_camera_shake(PH_FIX(3), ph_ticks(14));
    rumble(self, PH_FIX(0.4), 14);
    ph_sound_play(SOUND_SHIELD, .priority = 50);
}

static void crash(ph_actor *self) {
    PH_GAME_STATE()->ships--;
    play_note_crash();
    explode(self->pos, BLAST_LARGE);
    ph_camera_shake(PH_FIX(7), ph_ticks(30));
    rumble(self, PH_ONE, 30);
    ph_sound_play(SOUND_CRASH, .priority = 60);
}

static void draw(const ph_actor *self, int x, int y) {
    int flame = 1 - ph_sign(self->vel.y);
    ph_sprite_draw(SPRITE_THRUST, flame * 4 + self->age / 2 % 4, x, y + 12);
    ph_actor_draw(self, x, y);
    int flare = PH_STATE(self, ship)->flare;
    if (flare > 0) ph_sprite_draw(SPRITE_SPARK, 8 - flare, x, y - 15);
    if (PH_GAME_STATE()->charges > 0) ph_sprite_draw(SPRITE_BUBBLE, self->age / 5 % 8, x, y + 1);
}

PH_KIND(ship, .sprite = SPRITE_SHIP, .health = 1, .group = SHIP, .layer = LAYER_SHIP, .tick = fly,
        .hurt = absorb, .died = crash, .draw = draw);

bool ship_within(ph_vec2 pos, ph_fix reach) {
    /* Squares, since a root is slow on a 486. */
    ph_vec2 gap = ph_vec_sub(enemy_target(pos), pos);
    return ph_vec_dot(gap, gap) < (int64_t)reach * reach;
}

void ship_launch(int player) {
    int aside =
        ph_player_present(PH_PLAYER_2) && !PH_GAME_STATE()->demo ? APART * player - APART / 2 : 0;
    ph_actor *self = ph_spawn(&ship_kind, ph_vec(FIELD_MIDDLE + aside, FIELD_HEIGHT + 20));
    if (player == PH_PLAYER_2) {
        self->group |= WINGMAN;
        self->anim = ph_anim_of(SPRITE_WINGMAN);
    }
    ph_protect(self, ph_seconds(2));
}

ph_actor *ship_of(int player) {
    PH_EACH (each, &ship_kind)
        if (player_of(each) == player) return each;
    return NULL;
}

/* Every crystal and mine asks on every tick, so one ship is found without a search. */
const ph_actor *ship_nearest(ph_vec2 pos) {
    return ph_count(&ship_kind) > 1 ? ph_nearest(pos, SHIP) : ph_first(&ship_kind);
}

void ship_depart(ph_actor *self) {
    PH_STATE(self, ship)->departing = true;
    ph_sound_play(SOUND_WARP);
}
