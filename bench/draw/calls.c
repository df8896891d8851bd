#include "calls.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/memory.h"
#include "gfx/layer.h"
#include "gfx/screen.h"
#include "world/level.h"

static ph_id art;
static void *display;

#define EACH_DRAW                                                                                  \
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)

static void draw_sprites(const scene *given) {
    EACH_DRAW ph_sprite_draw(art, draw->frame, draw->x, draw->y);
}

static void draw_styled(const scene *given) {
    work kind = given->recipe.work;
    ph_sprite_style style = {.flip_x = kind == FLIPPED,
                             .transparency = kind == TRANSLUCENT ? PH_ONE / 2 : 0,
                             .blend = kind == ADDED ? PH_BLEND_ADD : PH_BLEND_NORMAL};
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

static void draw_frame(const scene *given) {
    uint16_t frames[FRAMES + 1];
    for (int cell = 0; cell <= FRAMES; cell++) frames[cell] = (uint16_t)(cell - 1);
    for (int layer = 0; layer < 2; layer++)
        ph_tile_grid_draw(&(ph_tile_grid){given->cells[layer][0], MAP_SIDE, MAP_SIDE,
                                          given->recipe.width, given->recipe.width,
                                          ph_sprite_find(art), frames, .tile_count = FRAMES + 1},
                          (ph_point){-5 - layer * 6, -3});
    EACH_DRAW ph_sprite_draw_styled(
        art, draw->frame, draw->x, draw->y,
        &(ph_sprite_style){.blend = draw->frame % 4 ? PH_BLEND_NORMAL : PH_BLEND_ADD});
    for (int line = 0; line < 10; line++)
        ph_text_draw(4, 4 + line * 12, "Player %d has 1,250 points", line);
    ph_platform_frame frame = ph_gfx_frame(PH_BLACK, PH_ONE / 4);
    ph_gfx_expand(&frame, display, frame.width * 4);
}

void calls_draw(const scene *given) {
    static void (*const ways[])(const scene *) = {
        [SPRITES] = draw_sprites, [FLIPPED] = draw_styled, [TRANSLUCENT] = draw_styled,
        [TURNED] = draw_turned,   [TILES] = draw_level,    [TEXT] = draw_text,
        [ADDED] = draw_styled,    [FRAME] = draw_frame};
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
    int width = ph_screen_width(), height = ph_screen_height();
    if (given->recipe.work == FRAME)
        display = ph_reserve((size_t)(width * height) * 4, "a display");
    for (int at = 0; given->background.slots && at < width * height; at++) {
        uint8_t slot = given->background.slots[at];
        if (PH_FULL_COLOR)
            ph_draw_point(at % width, at / width, PH_RGB(given->palette[slot]));
        else
            *ph_screen_at(at % width, at / width) = slot;
    }
}

uint32_t calls_hash(const scene *given) {
    ph_draw_clear(PH_BLACK);
    calls_draw(given);
    ph_platform_frame screen = ph_gfx_frame(0, 0);
    uint32_t hash = PH_HASH_START;
    for (int y = 0; y < screen.height; y++)
        hash = ph_hash_bytes(hash, screen.pixels + y * screen.pitch,
                             (size_t)screen.width << PH_PIXEL_SHIFT);
    return hash;
}
