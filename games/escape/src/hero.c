#include "play.h"

#define THRUST PH_FIX(0.34)
#define LIFT_OFF PH_FIX(0.6)
#define MAX_RISE PH_FIX(2.2)
#define WALK_SPEED PH_FIX(1.6)
#define CRAWL_SPEED PH_FIX(0.8)
#define FLY_SPEED PH_FIX(2)
#define GRIP PH_FIX(0.16)
#define AIR_GRIP PH_FIX(0.11)
#define SKID_SPEED PH_FIX(0.5)

enum { HALF_WIDTH = 5, HEIGHT = 22, CROUCHED_HEIGHT = 14 };
enum { STAND, WALK, HOVER, FLY, SKID, CROUCH, CRAWL };

#define BOX_OF(height) PH_BOX_SHAPE(-HALF_WIDTH, -(height), 2 * HALF_WIDTH, height)

static const ph_burst_def exhaust = {.sprite = SPRITE_PUFF,
                                     .life = 22,
                                     .speed = PH_FIX(1.2),
                                     .direction = PH_DEGREES(90),
                                     .spread = PH_DEGREES(40),
                                     .drag = PH_FIX(0.06)};
static const ph_burst_def dust = {.count = 3,
                                  .sprite = SPRITE_PUFF,
                                  .life = 16,
                                  .speed = PH_FIX(0.9),
                                  .direction = PH_DEGREES(270),
                                  .spread = PH_DEGREES(170)};

ph_actor *hero_now(void) {
    return ph_actor_of(PH_SCENE_STATE(play)->hero);
}

ph_vec2 hero_chest(const ph_actor *self) {
    return ph_vec_fix(self->pos.x, self->pos.y + ph_body_of(self)->box.top / 2);
}

bool hero_in_sight(ph_vec2 eye, int range) {
    const ph_actor *target = hero_now();
    if (!target || target->invulnerable) return false;
    ph_vec2 chest = hero_chest(target), apart = ph_vec_sub(chest, eye);
    ph_vec2 reach = ph_vec(range, 0);
    return ph_vec_dot(apart, apart) < ph_vec_dot(reach, reach) && ph_line_of_sight(eye, chest);
}

void hero_refuel(ph_actor *self, int32_t amount) {
    hero *me = PH_STATE(self, hero);
    me->fuel = ph_min(me->fuel + amount, TANK);
}

static ph_point nozzle(const ph_actor *self) {
    return (ph_point){self->flip_x ? 5 : -5, -6};
}

/* Standing up is refused under a low ceiling, so he stays down until there is room. */
static void crouch(ph_actor *self, hero *me) {
    if (ph_held(PH_DOWN) && ph_body_drop(self)) return;
    bool wanted = ph_held(PH_DOWN) && ph_body_of(self)->grounded && !ph_held(PH_JUMP);
    if (wanted == me->crouching) return;
    if (ph_body_resize(self, wanted ? (ph_shape)BOX_OF(CROUCHED_HEIGHT) : (ph_shape)BOX_OF(HEIGHT)))
        me->crouching = wanted;
}

static void burn(ph_actor *self, hero *me) {
    bool grounded = ph_body_of(self)->grounded, wanted = ph_held(PH_JUMP) && !me->crouching;
    bool was_thrusting = me->thrusting, was_dry = me->dry;
    me->thrusting = wanted && me->fuel >= BURN;
    me->dry = wanted && !me->thrusting;
    if (!wanted) hero_refuel(self, grounded ? REFILL_AT_REST : REFILL_IN_AIR);
    if (me->dry && !was_dry) ph_sound_play(SOUND_SPUTTER, .owner = self);
    if (was_thrusting && !me->thrusting) ph_sound_stop(SOUND_JET, self);
    if (!me->thrusting) return;

    me->fuel -= BURN;
    self->vel.y = ph_max(self->vel.y - THRUST - (grounded ? LIFT_OFF : 0), -MAX_RISE - GRAVITY);
    if (!was_thrusting) ph_sound_loop(SOUND_JET, .owner = self, .priority = 50);
    if (self->age % 4 == 0) ph_burst(ph_vec_add(self->pos, ph_vec(nozzle(self).x, 8)), &exhaust);
}

static void steer(ph_actor *self, const hero *me) {
    bool grounded = ph_body_of(self)->grounded;
    ph_fix push = ph_direction_x();
    ph_fix speed = me->crouching ? CRAWL_SPEED : grounded ? WALK_SPEED : FLY_SPEED;
    self->vel.x = ph_approach(self->vel.x, ph_mul(push, speed), grounded ? GRIP : AIR_GRIP);

    bool skidding = grounded && ph_abs(self->vel.x) > SKID_SPEED &&
                    ph_sign(push) != ph_sign(self->vel.x) && !me->crouching;
    if (skidding && self->pose != SKID) {
        ph_sound_play(SOUND_SKID, .owner = self);
        ph_burst(self->pos, &dust);
    }
    if (push && !skidding) self->flip_x = push < 0;
    if (me->crouching)
        self->pose = push ? CRAWL : CROUCH;
    else if (!grounded)
        self->pose = push && ph_abs(self->vel.x) > PH_ONE ? FLY : HOVER;
    else
        self->pose = skidding ? SKID : push ? WALK : STAND;
}

/* The level's sides and top are walls, and its bottom is a long way down. */
static void keep_inside(ph_actor *self) {
    ph_fix side = PH_FIX(HALF_WIDTH);
    self->vel.x = ph_clamp(self->vel.x, side - self->pos.x, ph_level_size().x - side - self->pos.x);
    self->vel.y = ph_max(self->vel.y, PH_FIX(HEIGHT) - GRAVITY - self->pos.y);
    if (self->pos.y - PH_FIX(HEIGHT) > ph_level_size().y) ph_kill(self);
}

static void tick(ph_actor *self) {
    hero *me = PH_STATE(self, hero);
    if (ph_body_of(self)->landed && me->fall_speed > PH_FIX(1.5)) {
        ph_sound_play(SOUND_LAND, .owner = self);
        ph_burst(self->pos, &dust);
    }
    crouch(self, me);
    burn(self, me);
    steer(self, me);
    keep_inside(self);
    me->fall_speed = self->vel.y;
    /* Spikes and liquids start some way down their tiles, so his feet may dip in. */
    if (ph_level_touches("hazard", ph_vec_add(self->pos, ph_vec(-2, -12)), ph_vec(4, 5)))
        ph_kill(self);
}

static void start(ph_actor *self) {
    play *run = PH_SCENE_STATE(play);
    run->hero = self->handle;
    run->restart_at = self->pos;
    PH_STATE(self, hero)->fuel = TANK;
    ph_camera_follow(self);
}

static void step(ph_actor *self, ph_event_id event) {
    if (event == EVENT_STEP) ph_sound_play(SOUND_STEP, .owner = self);
}

static void touch(ph_actor *self, ph_actor *other) {
    (void)other;
    if (!self->invulnerable) ph_kill(self);
}

static void died(ph_actor *self) {
    static const ph_burst_def stars = {
        .count = 12, .sprite = SPRITE_GLINT, .speed = PH_FIX(3), .drag = PH_FIX(0.05)};
    ph_spawn(&fallen_kind, self->pos)->flip_x = self->flip_x;
    ph_burst(hero_chest(self), &stars);
    ph_sound_play(SOUND_DIE, .at = self->pos, .priority = 100);
    ph_camera_shake(PH_FIX(4), ph_seconds(0.3));
    ph_screen_flash(PH_RGB(0xd63540), ph_ticks(8));
    PH_SCENE_STATE(play)->falls++;
}

static void draw(const ph_actor *self, int x, int y) {
    if (PH_STATE(self, hero)->thrusting)
        ph_sprite_draw(SPRITE_FLAME, self->age / 2 % 4, x + nozzle(self).x, y + nozzle(self).y);
    ph_actor_draw(self, x, y);
}

PH_KIND(hero, .sprite = SPRITE_HERO, .group = HERO, .mask = DEADLY, .layer = HERO_LAYER,
        .body = {.box = BOX_OF(HEIGHT), .gravity = GRAVITY, .max_fall = MAX_FALL, .corner = 4},
        .poses = PH_POSES([STAND] = {ANIM_STAND_RIGHT, ANIM_STAND_LEFT},
                          [WALK] = {ANIM_WALK_RIGHT, ANIM_WALK_LEFT},
                          [HOVER] = {ANIM_HOVER_RIGHT, ANIM_HOVER_LEFT},
                          [FLY] = {ANIM_FLY_RIGHT, ANIM_FLY_LEFT}, [SKID] = {.right = ANIM_SKID},
                          [CROUCH] = {.right = ANIM_CROUCH}, [CRAWL] = {.right = ANIM_CRAWL}),
        .start = start, .tick = tick, .event = step, .enter = touch, .stay = touch, .died = died,
        .draw = draw);

static void tumble(ph_actor *self) {
    self->vel.y += GRAVITY;
}

static void come_back(ph_actor *self) {
    PH_SCRIPT(self) {
        PH_WAIT(self, 40);
        ph_fade_to(PH_BLACK, PH_ONE, ph_ticks(12));
        PH_WAIT(self, 12);
        ph_protect(ph_spawn(&hero_kind, PH_SCENE_STATE(play)->restart_at), ph_seconds(1.5));
        ph_fade_clear(ph_ticks(12));
        ph_remove(self);
    }
}

PH_KIND(fallen, .sprite = SPRITE_HERO, .anim = ANIM_DIE, .vel = PH_VEC(0, -3.4),
        .layer = HERO_LAYER, .tick = tumble, .script = come_back);
