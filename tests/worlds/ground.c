#include "ground.h"

#include "packer/packer.h"
#include "platform/hosted/hosted.h"
#include "runtime/game.h"

#include <string.h>

static packed_game *game;
static bool is_plain;

void ground_write(int columns, const char *more) {
    sandbox_clear();
    g_autoptr(GString) pixels = g_string_new(NULL);
    for (int y = 0; y < 5 * TILE; y++) {
        for (int x = 0; x < columns * TILE; x++)
            g_string_append_c(pixels, "RGBYW"[MIN(x / TILE, 4)]);
        g_string_append_c(pixels, '/');
    }
    sandbox_picture("assets/ground.png", pixels->str);
    g_autofree char *tileset = g_strdup_printf(
        "<tileset name='ground' tilewidth='16' tileheight='16' columns='%d'>"
        "<image source='ground.png'/><tile id='1' type='solid'/><tile id='2' type='ladder'/>"
        "<tile id='3' type='one_way'/>%s</tileset>",
        columns, more);
    sandbox_text("assets/ground.tsx", tileset);
    sandbox_text("main.c", "const unsigned named = TILESET_GROUND;\n");
    is_plain = false;
}

void ground_start(void) {
    ph_pack_close(&ph_running.pack);
    if (game) packed_game_free(game);
    g_autofree char *folder = g_strdup(sandbox_path(""));
    game = packer_run(&(packer_request){.folder = folder, .is_draft = true});
    assert_string_equal(game->mistakes->len ? game->mistakes->pdata[0] : "", "");
    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    log_capture();
    ph_simulation_start(1, NULL);
}

void ground_set(int column, int row, char letter) {
    static const char letters[] = ".#H-";
    ph_level_tile_set("main", cell(column, row),
                      ph_tile_of_id((int)(strchr(letters, letter) - letters)));
}

void ground_make(const char *const *rows) {
    if (is_plain) {
        ph_simulation_start(1, NULL);
    } else {
        ground_write(4, "");
        ground_start();
        is_plain = true;
    }
    int height = (int)g_strv_length((char **)rows), width = (int)strlen(rows[0]);
    ph_level_create(TILESET_GROUND, width, height);
    ph_level_add_layer("main", false);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) ground_set(x, y, rows[y][x]);
}

void ground_run(int ticks) {
    while (ticks-- > 0) ph_simulation_tick((ph_input){0});
}
