/* Run with the arrow keys, jump with Space, and drop through planks with Down.
 *
 * The level is assets/levels/garden.tmx. Each object there has a class, such as "porter", which
 * spawns the kind of that name below. */
#include "assets.h"

#include <phosphor.h>

enum { PLAYER = 1, ENEMIES = 2 };
enum { STAND, WALK, JUMP };

#define GRAVITY PH_FIX(0.25)

PH_FIELDS(play, (int32_t, pages), (bool, won));

static void run(ph_actor *self) {
    const ph_body *body = ph_body_of(self);
    self->vel.x = ph_approach(self->vel.x, 2 * ph_direction_x(), PH_FIX(0.2));
    if (ph_pressed(PH_JUMP)) ph_body_jump(self, PH_FIX(5.4));
    if (body->jumped) ph_sound_play(SOUND_JUMP);
    /* Letting go early makes a lower jump. */
    if (ph_released(PH_JUMP) && self->vel.y < 0) self->vel.y /= 2;
    if (ph_pressed(PH_DOWN)) ph_body_drop(self);

    if (self->vel.x) self->flip_x = self->vel.x < 0;
    self->pose = !body->grounded ? JUMP : self->vel.x ? WALK : STAND;
    self->pos.x = ph_clamp(self->pos.x, PH_FIX(8), ph_level_size().x - PH_FIX(8));
    if (self->pos.y > ph_level_size().y + PH_FIX(32) ||
        ph_level_touches("hazard", ph_vec_add(self->pos, ph_vec(0, -8)), ph_vec(1, 1)))
        ph_kill(self);
}

static void watch(ph_actor *self) {
    ph_camera_follow(self);
    ph_camera_tune((ph_camera_style){.dead_zone = PH_VEC(24, 48), .lag = 4});
}

static void start_again(ph_actor *self) {
    ph_burst(self->pos, &(ph_burst_def){.count = 24, .speed = PH_FIX(3), .size = 2});
    ph_sound_play(SOUND_DIE);
    ph_scene_fade(&play_scene, ph_seconds(0.6));
}

PH_KIND(hero, .sprite = SPRITE_HERO, .health = 1, .group = PLAYER, .layer = 1,
        .body = {.box = PH_BOX_SHAPE(-5, -22, 10, 22),
                 .gravity = GRAVITY,
                 .max_fall = PH_FIX(5),
                 .corner = 3,
                 .jump_grace = 5,
                 .jump_buffer = 5},
        .poses = PH_POSES([STAND] = {.right = ANIM_STAND}, [WALK] = {.right = ANIM_WALK},
                          [JUMP] = {.right = ANIM_JUMP}),
        .start = watch, .tick = run, .died = start_again);

static void patrol(ph_actor *self) {
    const ph_body *body = ph_body_of(self);
    if (body->hit & PH_SIDE_WALL || (body->grounded && !ph_body_floor_ahead(self, 0)))
        self->flip_x = !self->flip_x;
    self->vel.x = self->flip_x ? PH_FIX(-0.5) : PH_FIX(0.5);
}

PH_KIND(porter, .sprite = SPRITE_PORTER, .damage = 1, .group = ENEMIES, .mask = PLAYER,
        .body = {.box = PH_BOX_SHAPE(-5, -25, 10, 25), .gravity = GRAVITY}, .tick = patrol);

static void collect(ph_actor *self, ph_actor *player) {
    (void)player;
    PH_SCENE_STATE(play)->pages++;
    ph_sound_play(SOUND_PAGE);
    ph_remove(self);
}

PH_KIND(page, .sprite = SPRITE_PAGE, .mask = PLAYER, .enter = collect);

static void finish(ph_actor *self, ph_actor *player) {
    (void)self;
    PH_SCENE_STATE(play)->won = true;
    ph_sound_play(SOUND_WIN);
    ph_remove(player);
}

PH_KIND(exit, .sprite = SPRITE_EXIT, .mask = PLAYER, .enter = finish);

static void tick(void) {
    if (PH_SCENE_STATE(play)->won && ph_fresh_press(PH_JUMP))
        ph_scene_fade(&play_scene, ph_seconds(0.4));
}

static void draw(void) {
    const play *me = PH_SCENE_STATE(play);
    ph_sprite_draw(SPRITE_PAGE, 0, 12, 12);
    ph_text_draw(22, 8, "%d", (int)me->pages);
    ph_text_style large = {.scale = 2, .outline = PH_BLACK, .align = PH_ALIGN_CENTER};
    if (me->won) ph_text_draw_styled(160, 50, &large, "You made it!\nJump to play again");
    ph_text_style hint = {.outline = PH_BLACK, .align = PH_ALIGN_CENTER};
    if (ph_scene_age() < 300)
        ph_text_draw_styled(160, 188, &hint, "[%s] run   [%s] jump   [%s] pause",
                            ph_direction_prompt(PH_PLAYER_1), ph_prompt(PH_PLAYER_1, PH_JUMP),
                            ph_prompt(PH_PLAYER_1, PH_PAUSE));
}

PH_SCENE(play, .level = LEVEL_GARDEN, .pausable = true, .restartable = true, .tick = tick,
         .draw = draw);
