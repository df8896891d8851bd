#include "encode/encode.h"
#include "gfx/layer.h"
#include "platform/hosted/hosted.h"
#include "scene.h"
#include "writer/writer.h"

#include <string.h>

static ph_sprite_id sprite;
static ph_font_id font;

static void run_sprites(void *context) {
    const scene *given = ((renderer *)context)->scene;
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)
        ph_sprite_draw(sprite, draw->frame, draw->x, draw->y);
}

static void run_styled(void *context) {
    const scene *given = ((renderer *)context)->scene;
    work kind = given->recipe.work;
    ph_sprite_style style = {.flip_x = kind == FLIPPED,
                             .transparency = kind == TRANSLUCENT ? PH_ONE / 2 : 0};
    int shift = style.flip_x ? given->recipe.width : 0;
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)
        ph_sprite_draw_styled(sprite, draw->frame, draw->x + shift, draw->y, &style);
}

static void run_turned(void *context) {
    const scene *given = ((renderer *)context)->scene;
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)
        ph_sprite_draw_styled(
            sprite, draw->frame, draw->x, draw->y,
            &(ph_sprite_style){.angle = (ph_angle)draw->angle, .scale = draw->scale});
}

/* Games do not call this themselves: it is what a level calls for each of its layers. */
static void run_tiles(void *context) {
    const scene *given = ((renderer *)context)->scene;
    uint16_t frames[FRAMES + 1] = {0};
    for (int frame = 0; frame < FRAMES; frame++) frames[frame + 1] = (uint16_t)frame;
    ph_tile_grid grid = {.columns = MAP_SIDE,
                         .rows = MAP_SIDE,
                         .cell_width = given->recipe.width,
                         .cell_height = given->recipe.height,
                         .sprite = ph_sprite_find(sprite),
                         .frames = frames,
                         .tile_count = FRAMES + 1};
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)
        for (int layer = 0; layer < 2; layer++) {
            grid.cells = given->cells[layer][0];
            ph_tile_grid_draw(&grid, (ph_point){-draw->x / (2 - layer), -draw->y / (2 - layer)});
        }
}

static void run_text(void *context) {
    const scene *given = ((renderer *)context)->scene;
    ph_text_style style = {.font = font, .color = PH_RGB(given->palette[TEXT_SLOT])};
    for (const placing *draw = given->draws, *end = draw + given->draw_count; draw < end; draw++)
        ph_text_draw_styled(draw->x, draw->y, &style, "%s", given->lines[draw->frame]);
}

static void run_expand(void *context) {
    const renderer *self = context;
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    for (int i = 0; i < self->scene->draw_count; i++)
        ph_gfx_expand(&frame, self->target, self->pitch);
}

static void add_art(pack_writer *writer, const scene *given) {
    encode_frame frames[GLYPHS];
    encode_glyph glyphs[GLYPHS];
    for (int i = 0; i < given->frame_count; i++) {
        picture art = given->frames[i];
        frames[i] = (encode_frame){art.width, art.height, .slots = art.slots,
                                   .has_pivot = given->recipe.work != TURNED};
        glyphs[i] =
            (encode_glyph){(uint32_t)i, art.width, art.height, .ink = art.slots, .advance = 8};
    }
    bool is_font = given->recipe.work == TEXT;
    g_autoptr(GBytes) chunk =
        is_font ? encode_font(&(encode_font_input){glyphs, GLYPHS, .line_height = 8})
                : encode_sprite(&(encode_sprite_input){frames, .frame_count = given->frame_count});
    pack_writer_add(writer, "ART", 0, is_font ? PH_CHUNK_FONT : PH_CHUNK_SPRITE, chunk);
    sprite = font = ph_id_of("ART");
}

static void start(const scene *given) {
    g_autoptr(pack_writer) writer = pack_writer_new();
    ph_palette palette = {.count = PH_SLOTS};
    memcpy(palette.colors, given->palette, sizeof palette.colors);
    pack_writer_add_copy(writer, PH_PALETTE_NAME, PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                         sizeof palette);
    static ph_blend_table table = {.opacity = 128};
    memcpy(table.slots, given->blend, sizeof table.slots);
    pack_writer_add_copy(writer, PH_PALETTE_NAME, PH_BLEND_PART, PH_CHUNK_BLEND, &table,
                         sizeof table);
    if (given->frame_count) add_art(writer, given);

    static ph_pack pack;
    static GBytes *bytes;
    ph_pack_close(&pack);
    g_bytes_unref(bytes);
    bytes = pack_writer_bytes(writer, NULL);
    ph_hosted_set_pack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (!ph_pack_open(&pack, NULL, NULL) ||
        !ph_gfx_start(&pack, given->recipe.screen_width, given->recipe.screen_height))
        ph_fail("%s: the scene does not load", given->recipe.name);
}

int renderers_of_phosphor(const scene *given, renderer *out) {
    static void (*const runs[])(void *) = {
        [SPRITES] = run_sprites, [FLIPPED] = run_styled, [TRANSLUCENT] = run_styled,
        [TURNED] = run_turned,   [TILES] = run_tiles,    [TEXT] = run_text,
        [EXPAND] = run_expand};
    start(given);
    ph_platform_frame screen = ph_gfx_frame(0, 0);
    for (int y = 0; y < screen.height; y++)
        memcpy((uint8_t *)screen.pixels + y * screen.pitch,
               given->background.slots + y * screen.width, (size_t)screen.width);
    *out = (renderer){"Phosphor", runs[given->recipe.work], given, .pixels = screen.pixels,
                      .pitch = screen.pitch};
    if (given->recipe.work == EXPAND) {
        out->pitch = 4 * screen.width;
        out->pixels = out->target = g_aligned_alloc0((size_t)screen.height, (size_t)out->pitch, 64);
    }
    return 1;
}
