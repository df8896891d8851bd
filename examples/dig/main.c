/* Tiles can change in play, and bodies feel it at once. Hold X to dig ahead, and press down to dig
 * below; Space jumps. */
#include "assets.h"

#include <phosphor.h>

static void dig(ph_vec2 place) {
    if (!ph_level_tile_at("ground", place)) return;
    ph_level_tile_set("ground", place, PH_NO_TILE);
    ph_burst(place, &(ph_burst_def){.count = 20,
                                    .size = 2,
                                    .speed = PH_FIX(2),
                                    .gravity = PH_FIX(0.15),
                                    .colors = {PH_RGB(0xb07c4c), PH_BROWN}});
    ph_camera_shake(PH_FIX(2), ph_ticks(8));
}

static void run(ph_actor *self) {
    self->vel.x = ph_mul(ph_direction_x(), PH_FIX(1.5));
    if (self->vel.x) self->flip_x = self->vel.x < 0;
    if (ph_pressed(PH_JUMP)) ph_body_jump(self, PH_FIX(4.5));
    ph_anim_play(&self->anim, self->vel.y ? ANIM_JUMP : self->vel.x ? ANIM_RUN : ANIM_STAND);
    if (!ph_body_of(self)->grounded) return;
    if (ph_held(PH_FIRE)) dig(ph_vec_add(self->pos, ph_vec(self->flip_x ? -6 : 6, -8)));
    if (ph_pressed(PH_DOWN)) dig(ph_vec_add(self->pos, ph_vec(0, 4)));
}

PH_KIND(hero, .sprite = SPRITE_HERO, .tick = run,
        .body = {.box = PH_BOX_SHAPE(-3, -15, 6, 15), .gravity = PH_FIX(0.25), .jump_grace = 5});

static void tick(void) {
    if (ph_off_screen(ph_first(&hero_kind), 32)) ph_scene_fade(&mine_scene, ph_seconds(0.3));
}

PH_SCENE(mine, .level = LEVEL_MINE, .tick = tick);
