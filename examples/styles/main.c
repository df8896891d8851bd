/* One sprite, drawn in each style. The parts of a style combine freely. */
#include "assets.h"

#include <phosphor.h>

static const ph_color_swap green_paint[] = {{PH_RGB(0x1f3694), PH_RGB(0x19573a)},
                                            {PH_RGB(0x2458c4), PH_RGB(0x2a7a3c)},
                                            {PH_RGB(0x2f83e6), PH_RGB(0x4d9f3c)},
                                            {PH_RGB(0x52b0f7), PH_RGB(0x82c444)},
                                            {0}};

static void show(int place, const char *name, ph_sprite_style style) {
    int x = 46 + place % 4 * 76, y = 50 + place / 4 * 86;
    ph_sprite_draw_styled(SPRITE_SHIP, 0, x, y, &style);
    ph_text_draw_styled(
        x, y + 30, &(ph_text_style){.align = PH_ALIGN_CENTER, .color = PH_LIGHT_GRAY}, "%s", name);
}

static void draw(void) {
    ph_angle turn = (ph_angle)(ph_scene_age() % 200 * 65536 / 200);
    ph_fix wave = ph_sin(turn) / 2;
    ph_sprite_draw(SPRITE_SKY, 0, 160, 100);
    show(0, "flip_y", (ph_sprite_style){.flip_y = wave > 0});
    show(1, "angle", (ph_sprite_style){.angle = turn});
    show(2, "scale", (ph_sprite_style){.scale = PH_FIX(1.25) + wave});
    show(3, "stretch", (ph_sprite_style){.stretch = {PH_ONE + wave, PH_ONE - wave}});
    show(4, "flash", (ph_sprite_style){.flash = wave > 0 ? PH_WHITE : 0});
    show(5, "tint", (ph_sprite_style){.tint = PH_ORANGE});
    show(6, "remap", (ph_sprite_style){.remap = green_paint});
    show(7, "transparency", (ph_sprite_style){.transparency = PH_FIX(0.5) + wave / 4});
}

PH_SCENE(gallery, .covers_screen = true, .draw = draw);
