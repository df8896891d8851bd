/* Rays stop at solid tiles. A fan of them makes the lantern's light, and a slime shows only while
 * there is a line of sight to it. Walk with the arrows. */
#include "assets.h"

#include <phosphor.h>

enum { RAYS = 120, REACH = 130 };

static void walk(ph_actor *self) {
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(1.5));
}

static void draw_with_light(const ph_actor *self, int x, int y) {
    ph_color light = ph_color_translucent(PH_RGB(0xffac2e), PH_FIX(0.75));
    for (int i = 0; i < RAYS; i++) {
        ph_vec2 end =
            ph_vec_add(self->pos, ph_vec_polar(PH_DEGREES(360 * i / RAYS), PH_FIX(REACH)));
        ph_ray_hit hit;
        bool stopped = ph_ray_cast(self->pos, end, &hit);
        ph_draw_line(x, y, ph_round(hit.point.x), ph_round(hit.point.y), light);
        if (stopped) ph_draw_point(ph_round(hit.point.x), ph_round(hit.point.y), PH_YELLOW);
    }
    ph_actor_draw(self, x, y);
}

PH_KIND(keeper, .sprite = SPRITE_KEEPER, .tick = walk, .draw = draw_with_light,
        .body = {.box = PH_BOX_SHAPE(-5, -4, 10, 8), .corner = 5});

static void lurk(ph_actor *self) {
    bool seen = ph_line_of_sight(self->pos, ph_first(&keeper_kind)->pos);
    self->transparency = ph_approach(self->transparency, seen ? 0 : PH_ONE, PH_FIX(0.1));
}

PH_KIND(slime, .sprite = SPRITE_SLIME, .tick = lurk);

PH_SCENE(hall, .level = LEVEL_HALL);
