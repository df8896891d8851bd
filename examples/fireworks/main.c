/* Particles: a trail of sparks behind each rocket, and a burst when its lifetime ends. */
#include "assets.h"

#include <phosphor.h>

static const ph_color colors[] = {PH_RED, PH_YELLOW, PH_GREEN, PH_CYAN, PH_MAGENTA};

static void climb(ph_actor *self) {
    self->vel.y += PH_FIX(0.04);
    ph_burst(self->pos, &(ph_burst_def){.count = 2,
                                        .life = 24,
                                        .speed = PH_FIX(0.3),
                                        .colors = {PH_WHITE, PH_YELLOW, PH_ORANGE, PH_BROWN}});
}

static void bloom(ph_actor *self) {
    ph_color color = colors[ph_random_looks(PH_COUNT(colors))];
    ph_burst_def stars = {
        .count = 110,
        .life = 100,
        .speed = PH_FIX(2.2),
        .drag = PH_FIX(0.04),
        .gravity = PH_FIX(0.012),
        .colors = {PH_WHITE, color, color, ph_color_mix(color, PH_NAVY, PH_FIX(0.6))}};
    ph_burst(self->pos, &stars);
    stars.size = 2;
    stars.count = 50;
    ph_burst(self->pos, &stars);
}

PH_KIND(rocket, .lifetime = 60, .tick = climb, .died = bloom);

static void send_rocket(void) {
    ph_actor *rocket = ph_spawn(&rocket_kind, ph_vec(ph_random_range(30, 290), 180));
    rocket->vel.y = -ph_random_range(PH_FIX(2.7), PH_FIX(3.7));
}

static void launch(ph_script *self) {
    PH_SCRIPT(self) for (;;) {
        send_rocket();
        PH_WAIT(self, ph_random_range(10, 35));
    }
}

static void draw_sky(void) {
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
}

PH_SCENE(show, .covers_screen = true, .script = launch, .draw_behind = draw_sky);
