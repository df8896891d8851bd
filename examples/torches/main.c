/* A dark crypt. Its torches flicker and cast shadows, and the keeper's lamp points the way that
 * she walks, or at the mouse while its button is held. Walk with the arrows. */
#include "assets.h"

#include <phosphor.h>

PH_KIND(torch,
        .light = {
            .radius = 72, .color = PH_RGB(0xffa850), .flicker = PH_FIX(0.15), .shadows = true});

PH_KIND(brazier, .sprite = SPRITE_BRAZIER, .anim = ANIM_BURN,
        .light = {
            .radius = 80, .color = PH_RGB(0xffc070), .flicker = PH_FIX(0.1), .shadows = true});

static void drift(ph_actor *self) {
    self->vel = ph_vec_polar((ph_angle)(self->age * 200), PH_FIX(0.3));
}

PH_KIND(ghost, .sprite = SPRITE_GHOST, .tick = drift, .unlit = true,
        .light = {.radius = 44, .color = PH_RGB(0x3080ff)});

PH_FIELDS(keeper, (ph_angle, aim));

static void walk(ph_actor *self) {
    keeper *me = PH_STATE(self, keeper);
    self->vel = ph_vec_scale(ph_direction(), PH_FIX(1.5));
    ph_vec2 ahead =
        ph_held(PH_CLICK) ? ph_vec_sub(ph_screen_to_world(ph_mouse()), self->pos) : self->vel;
    if (ahead.x || ahead.y)
        me->aim = ph_angle_approach(me->aim, ph_vec_angle(ahead), PH_DEGREES(6));
    ph_camera_follow(self);
}

/* A light that changes comes from a hook. */
static void shine(const ph_actor *self, int x, int y) {
    ph_light_draw(x, y, &(ph_light){.radius = 28, .color = PH_LIGHT_GRAY});
    ph_light_draw(x, y,
                  &(ph_light){.radius = 130,
                              .cone = PH_DEGREES(50),
                              .direction = PH_STATE(self, keeper)->aim,
                              .shadows = true});
}

PH_KIND(keeper, .sprite = SPRITE_KEEPER, .tick = walk, .draw_lights = shine,
        .body = {.box = PH_BOX_SHAPE(-5, -4, 10, 8), .corner = 5});

static void flash_lightning(ph_script *self) {
    PH_SCRIPT(self) for (;;) {
        PH_WAIT(self, ph_seconds(7));
        ph_light_set_ambient(PH_LIGHT_GRAY);
        ph_camera_shake(PH_FIX(3), ph_seconds(0.6));
        PH_WAIT(self, ph_seconds(0.15));
        ph_light_set_ambient(0);
    }
}

static void draw_caption(void) {
    ph_text_draw(4, 188, "Hold the mouse button to aim");
}

PH_SCENE(crypt, .level = LEVEL_CRYPT, .ambient = PH_RGB(0x222244), .sort_by_y = true,
         .script = flash_lightning, .draw = draw_caption);
