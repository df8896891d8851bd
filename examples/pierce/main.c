/* Damage, groups and piercing. Each ship's bolts go through one more target than the last's, and
 * lose a quarter of their damage with each. */
#include "assets.h"

#include <phosphor.h>

enum { TARGETS = 1 };

PH_KIND(bolt, .sprite = SPRITE_BOLT, .vel = PH_VEC(0, -4), .projectile = true, .damage = 4,
        .mask = TARGETS, .pierce_loss = PH_FIX(0.25), .layer = 1);
PH_KIND(blast, .sprite = SPRITE_BLAST, .ends_with_anim = true);

static void explode(ph_actor *self) {
    ph_spawn(&blast_kind, self->pos);
}

static void draw_with_health(const ph_actor *self, int x, int y) {
    ph_actor_draw(self, x, y);
    ph_draw_rect((ph_rect){x + 16, y - 9, 4, 18}, PH_DARK_GRAY);
    ph_draw_rect((ph_rect){x + 17, y + 8 - self->health, 2, self->health}, PH_GREEN);
}

PH_KIND(spikey, .sprite = SPRITE_SPIKEY, .health = 16, .group = TARGETS, .died = explode,
        .draw = draw_with_health);

static void shoot(ph_actor *self) {
    if (self->age % 54 == 0) ph_spawn(&bolt_kind, self->pos)->pierce = self->pierce;
}

PH_KIND(ship, .sprite = SPRITE_SHIP, .tick = shoot, .layer = 2);

static void start(void) {
    for (uint8_t column = 0; column < 4; column++) {
        ph_spawn(&ship_kind, ph_vec(55 + 70 * column, 178))->pierce = column;
        for (int row = 0; row < 4; row++)
            ph_spawn(&spikey_kind, ph_vec(55 + 70 * column, 20 + 30 * row));
    }
}

static void tick(void) {
    if (ph_count_in(TARGETS) == 0) ph_scene_fade(&range_scene, ph_seconds(0.5));
}

static void draw_sky(void) {
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
}

PH_SCENE(range, .covers_screen = true, .start = start, .tick = tick, .draw_behind = draw_sky);
