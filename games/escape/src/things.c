/* What the hero picks up, opens, reads and reaches. */
#include "play.h"

enum { CAN_RETURNS_AFTER = 150, DOOR_HEIGHT = 48, DOOR_SPEED = 3 };

#define WITHIN_GRASP PH_SHAPES(PH_BOX_SHAPE(-9, -10, 18, 20))

static void celebrate(ph_vec2 pos, ph_sound_id sound) {
    static const ph_burst_def glints = {
        .count = 8, .sprite = SPRITE_GLINT, .life = 28, .speed = PH_FIX(1.8), .drag = PH_FIX(0.06)};
    ph_burst(pos, &glints);
    ph_sound_play(sound, .at = pos, .priority = 40);
}

static void draw_floating(const ph_actor *self, int x, int y) {
    ph_actor_draw(self, x, y + ph_round(2 * ph_sin((ph_angle)(self->age % 128 * 512))));
}

static void count_page(ph_actor *self) {
    (void)self;
    PH_SCENE_STATE(play)->pages_in_level++;
}

static void take_page(ph_actor *self, ph_actor *taker) {
    (void)taker;
    PH_SCENE_STATE(play)->pages++;
    celebrate(self->pos, SOUND_PAGE);
    ph_remove(self);
}

PH_KIND(page, .sprite = SPRITE_PAGE, .mask = HERO, .layer = PICKUPS, .shapes = WITHIN_GRASP,
        .start = count_page, .enter = take_page, .draw = draw_floating);

static void take_can(ph_actor *self, ph_actor *taker) {
    if (self->hidden) return;
    hero_refuel(taker, TANK);
    celebrate(self->pos, SOUND_REFUEL);
    self->hidden = true;
    ph_script_restart(&self->script);
}

static void restock(ph_actor *self) {
    PH_SCRIPT(self) {
        PH_WAIT(self, CAN_RETURNS_AFTER);
        self->hidden = false;
    }
}

PH_KIND(can, .sprite = SPRITE_CAN, .mask = HERO, .layer = PICKUPS,
        .shapes = PH_SHAPES(PH_BOX_SHAPE(-12, -14, 24, 28)), .script = restock, .enter = take_can,
        .stay = take_can, .draw = draw_floating);

static int color_of(const ph_actor *self) {
    ph_anim_id color = PH_STATE(self, lock)->color;
    return color == ANIM_RED ? 1 : color == ANIM_BLUE ? 2 : 0;
}

uint32_t lock_bit(const ph_actor *key_or_door) {
    return 1U << color_of(key_or_door);
}

static void paint_key(ph_actor *self) {
    static const ph_anim_id colors[KEY_COLORS] = {ANIM_GOLD, ANIM_RED, ANIM_BLUE};
    ph_anim_play(&self->anim, colors[color_of(self)]);
}

static void take_key(ph_actor *self, ph_actor *taker) {
    (void)taker;
    PH_SCENE_STATE(play)->keys |= lock_bit(self);
    celebrate(self->pos, SOUND_KEY);
    ph_remove(self);
}

PH_KIND(key, .fields = PH_TYPE(lock), .sprite = SPRITE_KEY, .mask = HERO, .layer = PICKUPS,
        .shapes = WITHIN_GRASP, .start = paint_key, .enter = take_key, .draw = draw_floating);

static void try_door(ph_actor *self, ph_actor *visitor) {
    (void)visitor;
    lock *me = PH_STATE(self, lock);
    if (me->raised) return;
    me->raised = PH_SCENE_STATE(play)->keys & lock_bit(self) ? DOOR_SPEED : 0;
    ph_sound_play(me->raised ? SOUND_DOOR : SOUND_LOCKED, .at = self->pos);
}

static void raise_door(ph_actor *self) {
    lock *me = PH_STATE(self, lock);
    if (me->raised) me->raised += DOOR_SPEED;
    if (me->raised >= DOOR_HEIGHT) ph_remove(self);
}

/* It slides up into its lintel. */
static void draw_door(const ph_actor *self, int x, int y) {
    ph_point origin = ph_draw_set_origin((ph_point){0, 0});
    ph_draw_set_origin(origin);
    ph_rect clip =
        ph_draw_set_clip((ph_rect){origin.x + x - 8, origin.y + y - DOOR_HEIGHT, 16, DOOR_HEIGHT});
    ph_sprite_draw(SPRITE_DOOR, color_of(self), x, y - PH_STATE(self, lock)->raised);
    ph_draw_set_clip(clip);
}

PH_KIND(door, .fields = PH_TYPE(lock), .sprite = SPRITE_DOOR, .mask = HERO, .layer = FIXTURES,
        .solid = {.box = PH_BOX_SHAPE(-8, -DOOR_HEIGHT, 16, DOOR_HEIGHT)},
        .shapes = PH_SHAPES(PH_BOX_SHAPE(-24, -DOOR_HEIGHT, 48, DOOR_HEIGHT)), .enter = try_door,
        .tick = raise_door, .draw = draw_door);

static void raise_flag(ph_actor *self, ph_actor *visitor) {
    (void)visitor;
    PH_SCENE_STATE(play)->restart_at = self->pos;
    if (self->anim.range == ANIM_RAISED) return;
    ph_anim_play(&self->anim, ANIM_RAISED);
    celebrate(ph_vec_add(self->pos, ph_vec(6, -28)), SOUND_CHECKPOINT);
}

/* It is taller than its pole, so that flying past counts. */
PH_KIND(checkpoint, .sprite = SPRITE_CHECKPOINT, .mask = HERO, .layer = FIXTURES,
        .shapes = PH_SHAPES(PH_BOX_SHAPE(-16, -72, 32, 72)), .enter = raise_flag);

static void show_sign(ph_actor *self, ph_actor *reader) {
    (void)reader;
    PH_SCENE_STATE(play)->sign = self->handle;
}

PH_KIND(sign, .sprite = SPRITE_SIGN, .mask = HERO, .layer = FIXTURES,
        .shapes = PH_SHAPES(PH_BOX_SHAPE(-28, -32, 56, 32)), .stay = show_sign);

static void let_out(ph_actor *self, ph_actor *leaver) {
    celebrate(hero_chest(leaver), SOUND_WIN);
    ph_remove(leaver);
    ph_spawn(&winner_kind, self->pos);
    play_win();
}

PH_KIND(exit, .sprite = SPRITE_EXIT, .mask = HERO, .layer = FIXTURES,
        .shapes = PH_SHAPES(PH_BOX_SHAPE(-6, -30, 12, 30)), .enter = let_out);

PH_KIND(winner, .sprite = SPRITE_HERO, .anim = ANIM_CHEER, .layer = HERO_LAYER);
