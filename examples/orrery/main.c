/* Points, lines and circles, with no assets at all. Everything follows from the scene's age. */
#include "assets.h"

#include <phosphor.h>

static const struct planet {
    int orbit, radius, speed;
    ph_color color;
} planets[] = {{38, 3, 310, PH_RGB(0xccb085)},
               {64, 6, 170, PH_RGB(0x52b0f7)},
               {94, 5, 110, PH_RGB(0xf26555)},
               {136, 10, 64, PH_RGB(0xa579db)}};

static ph_point on_orbit(int orbit, int angle) {
    ph_vec2 at = ph_vec_polar((ph_angle)angle, PH_FIX(orbit));
    return (ph_point){160 + ph_round(at.x), 100 + ph_round(at.y / 2)};
}

static void draw_planet(const struct planet *planet) {
    int angle = ph_scene_age() % 65536 * planet->speed, radius = planet->radius;
    for (int i = 0; i < 64; i++) {
        ph_point from = on_orbit(planet->orbit, angle - 1024 * i);
        ph_point to = on_orbit(planet->orbit, angle - 1024 * (i + 1));
        ph_draw_line(from.x, from.y, to.x, to.y,
                     ph_color_translucent(planet->color, ph_ratio(ph_min(i, 24), 32)));
    }
    ph_point at = on_orbit(planet->orbit, angle);
    ph_draw_circle(at.x, at.y, radius, ph_color_mix(planet->color, PH_NAVY, PH_FIX(0.6)));
    ph_draw_circle(at.x + (160 - at.x) / 48, at.y + (100 - at.y) / 24, radius * 3 / 4,
                   planet->color);
}

static void draw(void) {
    ph_stream stars = ph_stream_from(7);
    for (int i = 0; i < 150; i++) {
        int x = ph_stream_range(&stars, 0, 319);
        ph_draw_point(x, ph_stream_range(&stars, 0, 199), i % 9 ? PH_DARK_GRAY : PH_WHITE);
    }
    for (int radius = 28; radius > 14; radius -= 5)
        ph_draw_circle(160, 100, radius, ph_color_translucent(PH_ORANGE, PH_FIX(0.75)));
    ph_draw_circle(160, 100, 13, PH_YELLOW);
    ph_draw_circle(159, 99, 9, PH_RGB(0xfffbd0));
    for (int i = 0; i < PH_COUNT(planets); i++) draw_planet(&planets[i]);
}

PH_SCENE(system, .background = PH_RGB(0x080918), .draw = draw);
