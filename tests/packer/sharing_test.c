/* The engine plays real packs here. It has the scenes and kinds that the projects' C declares. */
#include "gfx/gfx.h"
#include "project.h"
#include "runtime/render.h"
#include "runtime/tick.h"
#include "world/snapshot.h"

#include <phosphor.h>
#include <string.h>

enum { COLORS = 100, TILE = 16 };

PH_KIND(bat);
PH_KIND(rat);
PH_SCENE(title);
PH_SCENE(play);
PH_GAME(.first = &title_scene);

static const char *const sprites[] = {"SPRITE_LOGO", "SPRITE_HERO", "SPRITE_BAT", "SPRITE_RAT",
                                      "SPRITE_SPARE"};

static const char game_code[] =
    "PH_KIND(bat, .sprite = SPRITE_BAT); PH_KIND(rat, .sprite = SPRITE_RAT);\n"
    "static void logo(void) { ph_sprite_draw(SPRITE_LOGO, 0, 0, 0); }\n"
    "static void begin(void) { ph_scene_go(&play_scene); }\n"
    "static const ph_sprite_id heroes[] = {SPRITE_HERO};\n"
    "static void hero(void) { ph_sprite_draw(heroes[ph_count(&bat_kind)], 0, 0, 0); }\n"
    "static void next(void) { ph_level_open(ph_level_current() + 1); }\n"
    "PH_SCENE(title, .draw = logo, .tick = begin); PH_SCENE(play, .draw = hero, .tick = next);\n";

static void start(const packed_game *game, const char *level) {
    static ph_pack opened;
    if (opened.file) ph_pack_close(&opened);
    assert_string_equal(joined(game->mistakes), "");
    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    assert_true(ph_pack_open(&opened, NULL, NULL) && ph_gfx_start(&opened, 160, 64) &&
                ph_world_start(&opened) && ph_begin(1, level));
}

/* Five sprites of 100 colours each, and two levels with a kind each. */
static void put_game(const char *settings, const char *code) {
    static const char *const paths[] = {"assets/logo.png", "assets/hero.png", "assets/foes/bat.png",
                                        "assets/foes/rat.png", "assets/spare.png"};
    project_start();
    put_text("game.ini", settings);
    if (code) put_text("main.c", code);
    for (int i = 0; i < PH_COUNT(paths); i++)
        put_picture(paths[i], COLORS, 1, distinct_color, i * COLORS);
    put_picture("assets/tiles.png", TILE, TILE, plain_color, -1);
    put_map("assets/cave.tmx", "tiles.png", 1,
            "<objectgroup name='o'><object id='1' type='bat' x='0' y='0'/></objectgroup>");
    put_map("assets/sewer.tmx", "tiles.png", 1,
            "<objectgroup name='o'><object id='1' type='rat' x='0' y='0'/></objectgroup>");
}

/* The first letter of each sprite that is now drawn exactly. Any other must still be drawn. */
static const char *exact_sprites(void) {
    static char letters[PH_COUNT(sprites) + 1];
    char *next = letters;
    for (int i = 0; i < PH_COUNT(sprites); i++) {
        ph_point pivot = ph_sprite_pivot(ph_id_of(sprites[i]), 0);
        ph_gfx_reset_view();
        ph_draw_clear(PH_WHITE);
        ph_sprite_draw(ph_id_of(sprites[i]), 0, pivot.x, pivot.y);
        ph_platform_frame frame = ph_gfx_frame(0, 0);
        int exact = 0, drawn = 0;
        for (int x = 0; x < COLORS; x++) {
            exact += ph_frame_pixel(&frame, x, 0) == (distinct_color(x, i * COLORS) & 0xffffff);
            drawn += ph_frame_pixel(&frame, x, 0) != 0xffffff;
        }
        assert_in_range(drawn, COLORS / 2, COLORS);
        if (exact == COLORS) *next++ = sprites[i][strlen("SPRITE_")];
    }
    *next = '\0';
    return letters;
}

static void assert_exact_in(const packed_game *game, const char *level, const char *letters) {
    start(game, level);
    for (; *letters; letters++) assert_non_null(strchr(exact_sprites(), *letters));
}

TEST(each_scene_and_level_has_slots_for_the_sprites_that_it_can_reach) {
    put_game("colors = 256", game_code);
    const packed_game *game = pack();
    assert_string_equal(joined(game->warnings), "");
    assert_exact_in(game, "cave", "HB");
    assert_null(strchr(exact_sprites(), 'R'));
    assert_exact_in(game, "sewer", "HR");
    assert_exact_in(game, NULL, "L");
    assert_null(strchr(exact_sprites(), 'S'));
}

TEST(a_rewind_brings_back_the_colours_of_the_earlier_scene) {
    put_game("colors = 256", game_code);
    start(pack(), NULL);
    g_autofree void *title = g_malloc(ph_world_snapshot_size());
    ph_world_snapshot(title);
    ph_scene_go(&play_scene);
    ph_tick(&(ph_inputs){0});
    assert_null(strchr(exact_sprites(), 'L'));
    ph_world_restore(title);
    assert_non_null(strchr(exact_sprites(), 'L'));
}

TEST(a_sprite_that_one_scene_can_hand_to_another_has_slots_in_all) {
    g_autofree char *code =
        g_strconcat(game_code,
                    "PH_FIELDS(game, (ph_sprite_id, chosen));\n"
                    "static void choose(void) { PH_GAME_STATE()->chosen = SPRITE_SPARE; }\n"
                    "PH_SCENE(shop, .start = choose);",
                    NULL);
    put_game("colors = 256\n[sprites]\nhero = shop", code);
    assert_exact_in(pack(), "cave", "SB");
}

TEST(game_ini_says_where_sprites_are_needed) {
    put_game("colors = 256\n[Sprites]\nfoes = Cave\nlogo = sewer\nhero = sewer\nspare =\n", NULL);
    const packed_game *game = pack();
    assert_string_equal(joined(game->warnings), "");
    assert_exact_in(game, "cave", "BR");
    assert_exact_in(game, "sewer", "LH");

    put_game("colors = 256\n[sprites]\nfoes/bat =\nrat = sewer\nspare = play, title\nhero = cave",
             game_code);
    game = pack();
    assert_exact_in(game, "sewer", "RS");
    assert_exact_in(game, NULL, "LS");

    put_game("[sprites]\nbats = cave\nrat = sewers", game_code);
    game = pack();
    assert_contains(joined(game->mistakes), "game.ini:2: \"bats\" is no sprite");
    assert_contains(joined(game->mistakes), "\"sewers\" is no level");
}

/* Ten tiles in a row, each with twelve colours of its own. */
static uint32_t tile_color(int n, int seed) {
    return distinct_color(n % (10 * TILE) / TILE * 12 + (n * 7 + n / (10 * TILE)) % 12, seed);
}

static void put_level(int number) {
    g_autofree char *path = g_strdup_printf("assets/room%d.tmx", number);
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
        "<tile id='9'><animation><frame tileid='8' duration='9999'/><frame tileid='9' "
        "duration='1'/>"
        "</animation></tile></tileset><imagelayer name='s'><image source='sky.png'/></imagelayer>"
        "<layer name='l' width='3' height='1'><data encoding='csv'>%d,%d,10</data></layer></map>",
        1 + number % 8, 1 + number / 8);
    put_text(path, text);
}

static void assert_shows_tile(int column, int tile) {
    ph_point origin = ph_render(PH_ONE).origin;
    ph_platform_frame frame = ph_rendered_frame();
    int left = origin.x + column * TILE;
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++)
            assert_int_equal(ph_frame_pixel(&frame, left + x, origin.y + y),
                             tile_color(y * 10 * TILE + tile * TILE + x, 0) & 0xffffff);
}

static uint32_t sky_color(int n, int seed) {
    return distinct_color(n % 50, seed);
}

TEST(levels_store_their_tiles_backdrops_and_tables_once) {
    enum { FEW = 16, MANY = 40, MOST_FOR_A_LEVEL = 900 };
    for (int full_color = 0; full_color <= 1; full_color++) {
        project_start();
        put_text("game.ini", full_color ? "" : "colors = 256");
        put_picture("assets/tiles.png", 10 * TILE, TILE, tile_color, 0);
        put_picture("assets/sky.png", 64, 64, sky_color, 1000);
        /* This keeps all the colours from fitting one palette. */
        put_picture("assets/other.png", TILE, TILE, distinct_color, 2000);
        put_map("assets/other.tmx", "other.png", 1, "");
        for (int i = 0; i < FEW; i++) put_level(i);
        size_t few = g_bytes_get_size(pack()->pack);
        for (int i = FEW; i < MANY; i++) put_level(i);
        const packed_game *game = pack();
        assert_in_range(g_bytes_get_size(game->pack) - few, 1, (MANY - FEW) * MOST_FOR_A_LEVEL);
        for (int i = 0; i < MANY; i += 13) {
            g_autofree char *name = g_strdup_printf("room%d", i);
            start(game, name);
            assert_shows_tile(0, i % 8);
            assert_shows_tile(1, i / 8);
            assert_shows_tile(2, 8);
        }
    }
}
