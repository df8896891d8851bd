#include "playing.h"

#include "gfx/gfx.h"
#include "packer/packer.h"
#include "platform/hosted/hosted.h"

void playing_prepare(void) {
    sandbox_clear();
    sandbox_picture("assets/t.png", "RGYYCCM./BWYYCC.M/");
}

void playing_start(int width, int height, const char *map) {
    sandbox_text("assets/a.tmx", map);
    playing_open(width, height, "a");
}

void playing_open(int width, int height, const char *level) {
    static packed_game *game;
    static ph_pack pack;
    if (pack.file) ph_pack_close(&pack);
    if (game) packed_game_free(game);
    g_autofree char *folder = g_strdup(sandbox_path(""));
    game = packer_run(&(packer_request){.folder = folder});
    assert_string_equal(game->mistakes->len ? game->mistakes->pdata[0] : "", "");
    log_capture();
    ph_hosted_set_pack(g_bytes_get_data(game->pack, NULL), g_bytes_get_size(game->pack));
    assert_true(ph_pack_open(&pack, NULL, NULL) && ph_gfx_start(&pack, width, height) &&
                ph_world_start(&pack) && ph_begin(1, level));
}

void playing_run(int ticks) {
    for (; ticks > 0; ticks--) ph_tick(&(ph_inputs){0});
}

static char letter_of(uint32_t color) {
    for (const char *letter = ".RGBWYCMrgbwycm"; *letter; letter++)
        if (sandbox_color(*letter) == color) return *letter;
    return '?';
}

const char *playing_screen_at(ph_fix between) {
    static char rows[4096];
    ph_render(between);
    ph_platform_frame frame = ph_rendered_frame();
    assert_true((frame.width + 1) * frame.height < (int)sizeof rows);
    char *at = rows;
    for (int y = 0; y < frame.height; y++) {
        for (int x = 0; x < frame.width; x++) *at++ = letter_of(ph_frame_pixel(&frame, x, y));
        *at++ = '/';
    }
    *at = 0;
    return rows;
}
