/* Easing turns steady progress into motion that slows down, overshoots or bounces. */
#include "assets.h"

#include <phosphor.h>

static const char *const names[] = {
    [PH_EASE_LINEAR] = "linear", [PH_EASE_QUADRATIC] = "quadratic", [PH_EASE_CUBIC] = "cubic",
    [PH_EASE_SINE] = "sine",     [PH_EASE_BACK] = "back",           [PH_EASE_BOUNCE] = "bounce"};

enum { LENGTH = 100, REST = 70 };

static int x_at(ph_curve curve, int age) {
    return ph_round(ph_lerp(PH_FIX(84), PH_FIX(280), ph_ease_out(curve, ph_ratio(age, LENGTH))));
}

static void draw(void) {
    int age = ph_scene_age() % (LENGTH + REST);
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
    for (ph_curve curve = PH_EASE_LINEAR; curve <= PH_EASE_BOUNCE; curve++) {
        int y = 25 + 30 * (int)curve;
        ph_text_draw_styled(68, y - 4, &(ph_text_style){.align = PH_ALIGN_RIGHT}, "%s",
                            names[curve]);
        ph_draw_line(84, y, 280, y, PH_RGB(0x22385b));
        /* The marks are equal times apart. */
        for (int past = 0; past < age; past += 5) ph_draw_circle(x_at(curve, past), y, 1, PH_CYAN);
        ph_sprite_draw(SPRITE_GEM, age / 5 % ph_sprite_frame_count(SPRITE_GEM), x_at(curve, age),
                       y);
    }
}

PH_SCENE(race, .covers_screen = true, .draw = draw);
