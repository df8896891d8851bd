#include "project.h"

#include "gfx/gfx.h"
#include "gfx/palette.h"
#include "platform/hosted/hosted.h"

#include <stdlib.h>
#include <string.h>

static void start_in_256_colors(void) {
    project_start();
    put_text("game.ini", "colors = 256");
}

static const ph_palette *palette_of(const packed_game *game, const char *spelling) {
    return chunk_of(game, spelling, PH_PALETTE_PART);
}

static int slot_of(const ph_palette *palette, uint32_t color) {
    for (uint32_t slot = 1; slot < palette->count; slot++)
        if (palette->colors[slot] == (color & 0xffffff)) return (int)slot;
    return 0;
}

/* How many of distinct_color's `count` colours from `seed` are in the palette. */
static int exact_colors(const ph_palette *palette, int seed, int count) {
    int exact = 0;
    for (int n = 0; n < count; n++) exact += slot_of(palette, distinct_color(n, seed)) != 0;
    return exact;
}

static uint32_t hundred_colors(int n, int seed) {
    return distinct_color(n % 100, seed);
}

/* A smooth 256x160 sky whose colours all have an even blue, which no distinct_color has. */
static uint32_t sky(int n, int seed) {
    return 0xff000000U | (uint32_t)(n % 256 / 4) << 16 | (uint32_t)(n / 256 / 2 + seed) << 8 | 200;
}

static int sky_colors(const ph_palette *palette) {
    int count = 0;
    for (uint32_t slot = PH_FIRST_ART_SLOT; slot < palette->count; slot++)
        count += abs((int)(palette->colors[slot] & 255) - 200) <= 1;
    return count;
}

TEST(art_has_a_palette_and_warnings_only_for_dos_or_where_the_game_asks) {
    static const struct {
        const char *settings, *target;
        bool has_palette;
    } cases[] = {{"", "linux", false},
                 {"", "web", false},
                 {"colors = Full", "windows", false},
                 {"", "dos", true},
                 {"colors = full", "dos", true},
                 {"colors = 256", "web", true},
                 {"palette = assets/few.png", "linux", true}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        project_start();
        put_text("game.ini", cases[i].settings);
        put_picture("assets/few.png", 4, 1, distinct_color, 0);
        put_picture("assets/many.png", 300, 1, distinct_color, 0);
        g_autoptr(packed_game) game =
            packer_run(&(packer_request){.folder = ".", .target = cases[i].target});
        assert_int_equal(game->settings.full_color, !cases[i].has_palette);
        assert_int_equal(palette_of(game, "PALETTE") != NULL, cases[i].has_palette);
        assert_int_equal(game->warnings->len > 0, cases[i].has_palette);
    }
    put_text("game.ini", "colors = 16");
    assert_contains(joined(pack()->mistakes), "give 256, or full");
}

TEST(art_of_240_colours_is_exact_and_of_241_is_reported) {
    start_in_256_colors();
    put_picture("assets/a.png", 140, 1, distinct_color, 0);
    put_picture("assets/b.png", 100, 1, distinct_color, 140);
    put_picture("assets/white.png", 1, 1, plain_color, -1);
    put_text("main.c", "const ph_color no_room = PH_RGB(0x123456);");
    const packed_game *game = pack();
    assert_int_equal(exact_colors(palette_of(game, "PALETTE"), 0, 240), 240);
    assert_string_equal(joined(game->warnings), "main.c:1: the art leaves no slot for the colour "
                                                "\"#123456\", so it is drawn as the nearest\n");

    put_picture("assets/b.png", 101, 1, distinct_color, 140);
    game = pack();
    assert_contains(joined(game->warnings), "colours changed to fit the palette");
    assert_null(g_strrstr(joined(game->warnings), "white.png"));
}

TEST(colours_in_the_code_get_slots_of_their_own) {
    start_in_256_colors();
    put_picture("assets/a.png", 238, 1, distinct_color, 0);
    put_text("main.c",
             "/* PH_RGB(0x010101) */ const ph_color a = PH_RGB(0x123456), b = PH_RGB(0xABCDEFu);");
    const ph_palette *palette = palette_of(pack(), "PALETTE");
    assert_int_not_equal(slot_of(palette, 0x123456), 0);
    assert_int_not_equal(slot_of(palette, 0xabcdef), 0);
}

TEST(a_supplied_palette_is_all_that_art_uses) {
    static const char *const files[][2] = {
        {"assets/p.gpl", "GIMP Palette\nName: 1 2 3\n#\n 10  20  30\tInk\n200 100 50 Rust\n"},
        {"assets/p.pal", "JASC-PAL\r\n0100\r\n2\r\n10 20 30\r\n200 100 50\r\n"},
        {"assets/p.hex", "\xef\xbb\xbf"
                         "0a141e\r\n#C86432"}};
    for (int i = 0; i < PH_COUNT(files); i++) {
        start_in_256_colors();
        put_text(files[i][0], files[i][1]);
        g_autofree char *line = g_strconcat("palette = ", files[i][0], NULL);
        put_text("game.ini", line);
        put_picture("assets/a.png", 1, 1, plain_color, (int)0xffc86435);
        const packed_game *game = pack();
        const ph_palette *palette = palette_of(game, "PALETTE");
        assert_int_equal(palette->count, PH_FIRST_ART_SLOT + 2);
        assert_int_equal(palette->colors[PH_FIRST_ART_SLOT], 0x0a141e);
        assert_int_equal(palette->colors[PH_FIRST_ART_SLOT + 1], 0xc86432);
        assert_string_equal(joined(game->warnings),
                            "assets/a.png: 1 of its 1 colours changed to fit the palette, by up to "
                            "3 in 255\n");
    }
}

TEST(an_opacity_in_use_gets_a_table_with_the_true_blend) {
    start_in_256_colors();
    put_picture("assets/glass.png", 4, 4, plain_color, 0x33ff0000);
    put_picture("assets/wall.png", 4, 4, plain_color, (int)0xff0000c8);
    const packed_game *game = pack();
    const ph_palette *palette = palette_of(game, "PALETTE");
    const ph_blend_table *fifth = chunk_of(game, "PALETTE", PH_BLEND_PART);
    assert_int_equal(fifth->opacity, 0x33);
    uint8_t slot = fifth->slots[slot_of(palette, 0xff0000) * PH_SLOTS + slot_of(palette, 0x0000c8)];
    assert_int_equal(palette->colors[slot], 51 << 16 | 160);
}

TEST(only_the_blend_modes_that_a_game_can_draw_in_get_tables) {
    static const struct {
        const char *code, *layer, *modes;
    } cases[] = {
        {"ph_draw_set_blend(PH_BLEND_NORMAL);", "", ""},
        {"ph_blend old = ph_draw_set_blend(PH_BLEND_ADD); ph_draw_set_blend(old);", "", "1"},
        {"ph_sprite_style s = {.blend = n ? PH_BLEND_SCREEN : 0};", "", "3"},
        {"ph_draw_set_blend(2);", "", "2"},
        {"ph_draw_set_blend(n);", "", "123"},
        {"ph_draw_set_blend((ph_blend)n);", "", "123"},
        {"for (ph_blend m = 0; m < 4; m++) ph_draw_set_blend(m);", "", "123"},
        {"", "<imagelayer mode='multiply'><image source='t.png'/></imagelayer>", "2"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        start_in_256_colors();
        g_autofree char *code = g_strdup_printf("void draw(int n) { %s }", cases[i].code);
        put_text("main.c", code);
        put_picture("assets/t.png", 16, 16, plain_color, (int)0xff0000c8);
        put_map("assets/a.tmx", "t.png", 1, cases[i].layer);
        const packed_game *game = pack();
        ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
        ph_pack opened;
        assert_true(ph_pack_open(&opened, NULL, NULL) && ph_gfx_start(&opened, 1, 1));
        g_autoptr(GString) found = g_string_new(NULL);
        for (int mode = PH_BLEND_ADD; mode < PH_BLEND_MODES; mode++)
            if (ph_colors.blends[mode][PH_OPAQUE]) g_string_append_printf(found, "%d", mode);
        assert_string_equal(found->str, cases[i].modes);
        ph_pack_close(&opened);
    }
}

static uint32_t nearest_distance(const ph_palette *palette, uint32_t rgb) {
    uint32_t least = UINT32_MAX;
    for (uint32_t slot = 1; slot < palette->count; slot++)
        least = MIN(least, ph_color_distance(rgb, palette->colors[slot]));
    return least;
}

TEST(a_game_with_light_gets_slots_for_its_art_in_that_light) {
    start_in_256_colors();
    put_picture("assets/t.png", 16, 16, plain_color, (int)0xffc8c8c8);
    put_map("assets/a.tmx", "t.png", 1, "");
    put_text("main.c", "PH_FIELDS(own, (ph_color, ambient));\n"
                       "PH_SCENE(play, .level = LEVEL_A);\n"
                       "own make(void) { return (own){.ambient = PH_RED}; }");
    assert_null(chunk_of(pack(), "PALETTE", PH_CUBE_PART));

    put_text("main.c", "PH_KIND(lamp, .light = {.radius = 9, .color = PH_RGB(0x00ff00)});\n"
                       "PH_SCENE(play, .level = LEVEL_A, .ambient = PH_RGB(0x330066));");
    const packed_game *game = pack();
    const ph_palette *palette = palette_of(game, "PALETTE");
    assert_int_equal(nearest_distance(palette, 0x280050), 0);
    assert_int_equal(nearest_distance(palette, 0x28c850), 0);
    const uint8_t *cube = chunk_of(game, "PALETTE", PH_CUBE_PART);
    for (uint32_t entry = 0; entry < PH_CUBE_SIZE; entry += 7)
        assert_int_equal(ph_color_distance(ph_cube_color(entry), palette->colors[cube[entry]]),
                         nearest_distance(palette, ph_cube_color(entry)));

    put_text("main.c", "void dim(ph_color color) { ph_light_set_ambient(color); }");
    assert_non_null(chunk_of(pack(), "PALETTE", PH_CUBE_PART));
}

TEST(a_photograph_does_not_spoil_the_sprites_beside_it) {
    start_in_256_colors();
    put_picture("assets/hero.png", 150, 1, distinct_color, 0);
    put_picture("assets/title.png", 256, 160, sky, 0);
    const packed_game *game = pack();
    assert_int_equal(exact_colors(palette_of(game, "PALETTE"), 0, 150), 150);
    assert_int_equal(game->warnings->len, 1);
    assert_contains(joined(game->warnings), "assets/title.png: ");
}

TEST(sprites_keep_their_slots_and_each_level_adds_its_own) {
    start_in_256_colors();
    put_picture("assets/hero.png", 130, 1, distinct_color, 0);
    put_picture("assets/ice.png", 16, 16, hundred_colors, 1000);
    put_picture("assets/lava.png", 16, 16, hundred_colors, 2000);
    put_map("assets/north.tmx", "ice.png", 1, "");
    put_map("assets/south.tmx", "lava.png", 1, "");
    const packed_game *game = pack();
    assert_string_equal(joined(game->warnings), "");
    const ph_palette *north = palette_of(game, "LEVEL_NORTH"),
                     *south = palette_of(game, "LEVEL_SOUTH");
    const ph_palette *shared = palette_of(game, "PALETTE");
    assert_int_equal(exact_colors(north, 1000, 100), 100);
    assert_int_equal(exact_colors(south, 2000, 100), 100);
    for (int n = 0; n < 130; n++) {
        int slot = slot_of(shared, distinct_color(n, 0));
        assert_int_not_equal(slot, 0);
        assert_int_equal(north->colors[slot], shared->colors[slot]);
        assert_int_equal(south->colors[slot], shared->colors[slot]);
    }
}

TEST(levels_share_the_games_palette_when_everything_fits) {
    start_in_256_colors();
    put_picture("assets/ice.png", 16, 16, hundred_colors, 1000);
    put_map("assets/north.tmx", "ice.png", 1, "");
    const packed_game *game = pack();
    assert_null(palette_of(game, "LEVEL_NORTH"));
    assert_int_equal(exact_colors(palette_of(game, "PALETTE"), 1000, 100), 100);
}

TEST(a_backdrop_gets_what_is_left_and_at_least_64_slots) {
    static const struct {
        int sprite_colors, least_sky;
        bool exact;
    } cases[] = {{40, 98, true}, {230, 64, false}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        start_in_256_colors();
        put_picture("assets/hero.png", cases[i].sprite_colors, 1, distinct_color, 0);
        put_picture("assets/ice.png", 16, 16, hundred_colors, 1000);
        put_picture("assets/sky.png", 256, 160, sky, 0);
        put_map("assets/north.tmx", "ice.png", 1,
                "<imagelayer name='s'><image source='sky.png'/></imagelayer>");
        const packed_game *game = pack();
        const ph_palette *north = palette_of(game, "LEVEL_NORTH");
        assert_in_range(sky_colors(north), cases[i].least_sky, 240);
        assert_contains(joined(game->warnings), "and it is dithered");
        if (!cases[i].exact) continue;
        assert_int_equal(exact_colors(north, 0, 40) + exact_colors(north, 1000, 100), 140);
        assert_int_equal(game->warnings->len, 1);
    }
}

TEST(pixels_keep_their_colours_and_counts_as_a_sheet_passes_256_colours) {
    enum { FRAME = 700, FRAMES = 3, COLORS = FRAME * FRAMES / 5 };
    rgba given[FRAME * FRAMES];
    /* Each colour comes five times, and never twice in a row. */
    for (int i = 0; i < FRAME * FRAMES; i++)
        given[i] = (rgba){(uint8_t)(i / 10), 9, (uint8_t)(i % 2), 255};
    g_autoptr(asset) owner = asset_new("a.png");
    art_sheet *sheet = asset_add_sheet(owner, "a.png", 0);
    for (size_t i = 0; i < FRAMES; i++) art_add_pixels(sheet, given + i * FRAME, FRAME);
    art_end(sheet);
    g_autofree rgba *kept = art_pixels(sheet);
    assert_memory_equal(kept, given, sizeof given);
    assert_int_equal(sheet->colors->len, COLORS);
    for (uint32_t i = 0; i < COLORS; i++) assert_int_equal(art_color_at(sheet, i).pixels, 5);
}

/* Levels are painted side by side, and pairs of these want the same entries of the cache. */
TEST(each_of_many_levels_gets_its_own_colours_with_a_cache_or_without) {
    enum { LEVELS = 12 };
    start_in_256_colors();
    for (int i = 0; i < LEVELS; i++) {
        g_autofree char *tiles = g_strdup_printf("assets/tiles%d.png", i);
        g_autofree char *map = g_strdup_printf("assets/room%d.tmx", i);
        put_picture(tiles, 16, 16, hundred_colors, i / 2 * 100);
        put_map(map, tiles + strlen("assets/"), 1, "");
    }
    g_autoptr(packed_game) fresh = packer_run(&(packer_request){.folder = "."});
    for (int i = 0; i < LEVELS; i++) {
        g_autofree char *level = g_strdup_printf("LEVEL_ROOM%d", i);
        assert_int_equal(exact_colors(palette_of(fresh, level), i / 2 * 100, 100), 100);
    }
    for (int run = 0; run < 2; run++) assert_true(g_bytes_equal(pack()->pack, fresh->pack));
}
