#include "calls.h"
#include "encode/encode.h"
#include "gfx/gfx.h"
#include "packer/packer.h"
#include "platform/hosted/hosted.h"
#include "writer/writer.h"

#include <glib/gstdio.h>
#include <png.h>
#include <string.h>

static GBytes *pack; /* of the last scene */

static void run_calls(void *context) {
    calls_draw(((renderer *)context)->scene);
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
        slot_image art = given->frames[i];
        frames[i] = (encode_frame){art.width, art.height, .slots = art.slots,
                                   .has_pivot = given->recipe.work != TURNED};
        if (given->recipe.full_color)
            frames[i] = (encode_frame){given->pictures[i].width, given->pictures[i].height,
                                       .pixels = given->pictures[i].pixels,
                                       .has_pivot = frames[i].has_pivot};
        glyphs[i] =
            (encode_glyph){(uint32_t)i, art.width, art.height, .ink = art.slots, .advance = 8};
    }
    bool is_font = given->recipe.work == TEXT;
    g_autoptr(GBytes) chunk =
        is_font ? encode_font(&(encode_font_input){glyphs, GLYPHS, .line_height = 8})
                : encode_sprite(&(encode_sprite_input){frames, .frame_count = given->frame_count,
                                                       .full_color = given->recipe.full_color});
    pack_writer_add(writer, CALLS_ART, 0, is_font ? PH_CHUNK_FONT : PH_CHUNK_SPRITE, chunk);
}

static void add_palette(pack_writer *writer, const scene *given) {
    ph_palette palette = {.count = PH_SLOTS};
    memcpy(palette.colors, given->palette, sizeof palette.colors);
    pack_writer_add_copy(writer, PH_PALETTE_NAME, PH_PALETTE_PART, PH_CHUNK_PALETTE, &palette,
                         sizeof palette);
    static ph_blend_table table = {.opacity = 128};
    memcpy(table.slots, given->blend, sizeof table.slots);
    pack_writer_add_copy(writer, PH_PALETTE_NAME, PH_BLEND_PART, PH_CHUNK_BLEND, &table,
                         sizeof table);
}

static GBytes *pack_art(const scene *given) {
    g_autoptr(pack_writer) writer = pack_writer_new();
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.full_color = given->recipe.full_color;
    pack_writer_set_settings(writer, &settings);
    if (!settings.full_color) add_palette(writer, given);
    if (given->frame_count) add_art(writer, given);
    return pack_writer_bytes(writer, NULL);
}

/* The tiles, one above another. */
static bool write_tileset(const scene *given, const char *path) {
    int area = given->recipe.width * given->recipe.height;
    uint32_t *pixels = g_new(uint32_t, (size_t)area * FRAMES);
    for (int at = 0; at < area * FRAMES; at++) {
        uint8_t slot = given->frames[at / area].slots[at % area];
        pixels[at] = slot ? 0xff000000U | given->palette[slot] : 0;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)given->recipe.width,
                       .height = (png_uint_32)given->recipe.height * FRAMES,
                       .format = PNG_FORMAT_BGRA};
    bool written = png_image_write_to_file(&image, path, false, pixels, 0, NULL);
    g_free(pixels);
    return written;
}

/* The back layer's offset and the parallax origin make its scroll round down, as the peers' does.
 */
static bool write_map(const scene *given, const char *path) {
    const recipe *wanted = &given->recipe;
    g_autoptr(GString) map = g_string_new(NULL);
    g_string_printf(map,
                    "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' "
                    "tileheight='%d' parallaxoriginx='%d' parallaxoriginy='%d'>"
                    "<tileset firstgid='1' name='tiles' tilewidth='%d' tileheight='%d' "
                    "tilecount='%d' columns='1'><image source='tiles.png'/></tileset>",
                    MAP_SIDE, MAP_SIDE, wanted->width, wanted->height, wanted->screen_width / 2 + 1,
                    wanted->screen_height / 2 + 1, wanted->width, wanted->height, FRAMES);
    for (int layer = 0; layer < 2; layer++) {
        g_string_append_printf(
            map, "<layer width='%d' height='%d' %s><data encoding='csv'>", MAP_SIDE, MAP_SIDE,
            layer ? "" : "parallaxx='0.5' parallaxy='0.5' offsetx='1' offsety='1'");
        for (int at = 0; at < MAP_SIDE * MAP_SIDE; at++)
            g_string_append_printf(map, "%s%d", at ? "," : "",
                                   given->cells[layer][at / MAP_SIDE][at % MAP_SIDE]);
        g_string_append(map, "</data></layer>");
    }
    g_string_append(map, "</map>");
    return g_file_set_contents_full(path, map->str, -1, 0, 0666, NULL);
}

/* Tiles go the way that a game's do: from a Tiled map, through the packer. */
static GBytes *pack_level(const scene *given) {
    g_autofree char *folder = g_dir_make_tmp("phosphor-bench-XXXXXX", NULL);
    g_autofree char *tileset = g_build_filename(folder, "tiles.png", NULL);
    g_autofree char *map = g_build_filename(folder, "map.tmx", NULL);
    if (!folder || !write_tileset(given, tileset) || !write_map(given, map))
        ph_fail("%s: the level cannot be written", given->recipe.name);
    g_autoptr(packed_game) game = packer_run(
        &(packer_request){.focus = map, .target = given->recipe.full_color ? NULL : "dos"});
    g_remove(map);
    g_remove(tileset);
    g_remove(folder);
    if (!game->pack) ph_fail("%s", (char *)game->mistakes->pdata[0]);
    return g_bytes_ref(game->pack);
}

const void *phosphor_pack(size_t *size) {
    return g_bytes_get_data(pack, size);
}

int renderers_of_phosphor(const scene *given, renderer *out) {
    work kind = given->recipe.work;
    g_bytes_unref(pack);
    pack = kind == TILES ? pack_level(given) : pack_art(given);
    ph_hosted_set_pack(g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    calls_start(given);
    ph_platform_frame screen = ph_gfx_frame(0, 0);
    *out = (renderer){"Phosphor",
                      kind == EXPAND ? run_expand : run_calls,
                      given,
                      .pixels = screen.pixels,
                      .pitch = screen.pitch,
                      .palette = kind == TILES ? screen.palette : NULL};
    if (kind == EXPAND) {
        out->pitch = 4 * screen.width;
        out->pixels = out->target = g_aligned_alloc0((size_t)screen.height, (size_t)out->pitch, 64);
    }
    return 1;
}
