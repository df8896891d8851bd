#include "calls.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "gfx/gfx.h"
#include "world/level.h"

static ph_id art;

#define EACH_DRAW                                                                                  \
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)

static void draw_sprites(const scene *given) {
    EACH_DRAW ph_sprite_draw(art, draw->frame, draw->x, draw->y);
}

static void draw_styled(const scene *given) {
    work kind = given->recipe.work;
    ph_sprite_style style = {.flip_x = kind == FLIPPED,
                             .transparency = kind == TRANSLUCENT ? PH_ONE / 2 : 0};
    int shift = style.flip_x ? given->recipe.width : 0;
    EACH_DRAW ph_sprite_draw_styled(art, draw->frame, draw->x + shift, draw->y, &style);
}

static void draw_turned(const scene *given) {
    EACH_DRAW ph_sprite_draw_styled(
        art, draw->frame, draw->x, draw->y,
        &(ph_sprite_style){.angle = (ph_angle)draw->angle, .scale = draw->scale});
}

/* A game only opens its level; these are the calls that the engine then makes in each frame. */
static void draw_level(const scene *given) {
    EACH_DRAW {
        ph_level_draw((ph_point){-draw->x, -draw->y}, false);
        ph_level_draw((ph_point){-draw->x, -draw->y}, true);
    }
}

static void draw_text(const scene *given) {
    ph_text_style style = {.font = art, .color = PH_RGB(given->palette[TEXT_SLOT])};
    EACH_DRAW ph_text_draw_styled(draw->x, draw->y, &style, "%s", given->lines[draw->frame]);
}

void calls_draw(const scene *given) {
    static void (*const ways[])(const scene *) = {
        [SPRITES] = draw_sprites, [FLIPPED] = draw_styled, [TRANSLUCENT] = draw_styled,
        [TURNED] = draw_turned,   [TILES] = draw_level,    [TEXT] = draw_text};
    ways[given->recipe.work](given);
}

void calls_start(const scene *given) {
    static ph_pack pack;
    art = ph_id_of(CALLS_ART);
    if (!ph_pack_open(&pack, NULL, NULL) ||
        !ph_gfx_start(&pack, given->recipe.screen_width, given->recipe.screen_height) ||
        (given->recipe.work == TILES &&
         !(ph_level_reserve(&pack) && ph_level_load(ph_id_of(CALLS_LEVEL)))))
        ph_fail("a scene does not load");
    ph_platform_frame screen = ph_gfx_frame(0, 0);
    for (int y = 0; given->background.slots && y < screen.height; y++)
        ph_copy((uint8_t *)screen.pixels + y * screen.pitch,
                given->background.slots + y * screen.width, (size_t)screen.width);
}

uint32_t calls_hash(const scene *given) {
    ph_draw_clear(PH_BLACK);
    calls_draw(given);
    ph_platform_frame screen = ph_gfx_frame(0, 0);
    uint32_t hash = PH_HASH_START;
    for (int y = 0; y < screen.height; y++)
        hash = ph_hash_bytes(hash, screen.pixels + y * screen.pitch, (size_t)screen.width);
    return hash;
}
