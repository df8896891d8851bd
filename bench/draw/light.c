/* Light in full colour, through a game's own calls. The peers multiply the screen by a finished map
 * of half its size, and Phosphor's time includes making that map. */
#include "bench.h"
#include "gfx/gfx.h"
#include "platform/hosted/hosted.h"
#include "runtime/game.h"
#include "runtime/render.h"
#include "writer/writer.h"

#include <SDL.h>
#include <phosphor.h>
#include <pixman.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, HEIGHT = 360, FRAMES = 4, LIGHTS = 8 };

static int light_count, frame;

/* They move, so that no shadow can be kept from the frame before. */
static void draw_lights(void) {
    for (int i = 0; i < light_count; i++)
        ph_light_draw(80 + i % 4 * 160 + frame % 16, 90 + i / 4 * 180,
                      &(ph_light){.radius = 100, .color = PH_ORANGE, .shadows = true});
}

PH_SCENE(dark, .ambient = PH_RGB(0x303050), .covers_screen = true, .draw_lights = draw_lights);

static void start(void) {
    ph_settings settings = PH_DEFAULT_SETTINGS;
    settings.width = WIDTH;
    settings.height = HEIGHT;
    settings.full_color = true;
    g_autoptr(pack_writer) writer = pack_writer_new();
    pack_writer_set_settings(writer, &settings);
    static GBytes *pack;
    pack = pack_writer_bytes(writer, NULL);
    ph_hosted_set_pack(g_bytes_get_data(pack, NULL), g_bytes_get_size(pack));
    ph_simulation_start(1, NULL);
    ph_scene_go(&dark_scene);
    ph_simulation_tick((ph_input){0});
}

static void with_phosphor(void *unused G_GNUC_UNUSED) {
    for (int i = 0; i < FRAMES; i++, frame++) ph_render(PH_ONE);
}

static _Alignas(64) uint32_t screen[HEIGHT][WIDTH], map[HEIGHT / 2][WIDTH / 2];

static void with_sdl(void *surfaces) {
    SDL_Surface **pair = surfaces;
    for (int i = 0; i < FRAMES; i++) SDL_BlitScaled(pair[0], NULL, pair[1], NULL);
}

static void with_pixman(void *images) {
    pixman_image_t **pair = images;
    for (int i = 0; i < FRAMES; i++)
        pixman_image_composite32(PIXMAN_OP_MULTIPLY, pair[0], NULL, pair[1], 0, 0, 0, 0, 0, 0,
                                 WIDTH, HEIGHT);
}

/* Over white, a frame shows its map. Each peer gets that, and must then make the same frame. */
static void check(const char *name, const bench_contender *peer) {
    ph_draw_clear(PH_WHITE);
    ph_render(PH_ONE);
    ph_platform_frame shown = ph_rendered_frame();
    for (int y = 0; y < HEIGHT; y += 2)
        for (int x = 0; x < WIDTH; x += 2) map[y / 2][x / 2] = PH_RGB(ph_frame_pixel(&shown, x, y));
    for (int i = 1; i < FRAMES; i++) ph_render(PH_ONE);
    memset(screen, 0xff, sizeof screen);
    peer->run(peer->context);
    int furthest = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        uint32_t ours = ph_frame_pixel(&shown, i % WIDTH, i / WIDTH);
        for (int shift = 0; shift < 24; shift += 8)
            furthest = MAX(furthest, abs((int)(ours >> shift & 255) -
                                         (int)(screen[i / WIDTH][i % WIDTH] >> shift & 255)));
    }
    if (furthest > FRAMES) bench_disagree(name, peer->name);
}

static void measure(const char *name, double goal, int lights) {
    if (!bench_wanted(name)) return;
    if (!ph_running.pack.file) start();
    light_count = lights;
    SDL_Surface *surfaces[] = {
        SDL_CreateRGBSurfaceWithFormatFrom(map, WIDTH / 2, HEIGHT / 2, 32, sizeof map[0],
                                           SDL_PIXELFORMAT_ARGB8888),
        SDL_CreateRGBSurfaceWithFormatFrom(screen, WIDTH, HEIGHT, 32, sizeof screen[0],
                                           SDL_PIXELFORMAT_XRGB8888)};
    SDL_SetSurfaceBlendMode(surfaces[0], SDL_BLENDMODE_MOD);
    pixman_image_t *images[] = {
        pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH / 2, HEIGHT / 2, map[0], sizeof map[0]),
        pixman_image_create_bits(PIXMAN_a8r8g8b8, WIDTH, HEIGHT, screen[0], sizeof screen[0])};
    pixman_transform_t half;
    pixman_transform_init_scale(&half, pixman_fixed_1 / 2, pixman_fixed_1 / 2);
    pixman_image_set_transform(images[0], &half);
    const bench_contender all[] = {{"Phosphor", with_phosphor, NULL},
                                   {"SDL 2", with_sdl, surfaces},
                                   {"pixman", with_pixman, images}};
    for (int i = 1; i < PH_COUNT(all) && !bench_counting; i++) check(name, &all[i]);
    bench_measure((bench_row){name, goal, FRAMES, .warm = true, .item = "frame"}, all,
                  PH_COUNT(all));
    for (int i = 0; i < 2; i++) {
        SDL_FreeSurface(surfaces[i]);
        pixman_image_unref(images[i]);
    }
}

BENCH_SUITE(light) {
    measure("full colour light map, 640x360", 15, 0);
    measure("full colour light map and 8 lights", 2, LIGHTS);
}
