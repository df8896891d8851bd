/* The editor on a level of 1,000 by 1,000 tiles with 5,000 objects. No other editor can be driven
 * from here, so the peer is a deadline: a second to open, and a frame of a 60 Hz display to paint.
 */
#include "bench.h"
#include "editor/model/storage.h"
#include "editor/parts.h"
#include "gfx/gfx.h"

#include <glib/gstdio.h>
#include <time.h>

enum { SIDE = 1000, OBJECTS = 5000, WIDTH = 1440, HEIGHT = 900, MOVES = 6 };

typedef struct scene {
    char *path;
    editor *app;
    uint32_t *window;
    int strokes;
} scene;

static void make_level(const char *path) {
    g_autoptr(document) level = level_create((level_plan){path, NULL, SIDE, SIDE, 16}, NULL);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles_set(level, LAYER_AT(level, 0)->node, i % SIDE, i / SIDE,
                  (uint32_t)g_rand_int_range(dice, 1, 9));
    for (int i = 0; i < OBJECTS; i++) {
        tiled_point at = {g_rand_int_range(dice, 0, SIDE * 16),
                          g_rand_int_range(dice, 0, SIDE * 16)};
        property_set(level, object_add(level, LAYER_AT(level, 1)->node, "guard", "point", at),
                     "health", "int", "3");
    }
    document_save(level, NULL);
}

static void show(const scene *work) {
    editor_draw(work->app);
    ph_platform_frame frame = ph_gfx_frame(0, 0);
    frame.width = WIDTH;
    frame.height = HEIGHT;
    ph_gfx_expand(&frame, work->window, WIDTH * sizeof *work->window);
}

static void open_level(void *context) {
    scene *work = context;
    if (work->app) editor_free(work->app);
    work->app = editor_new((editor_options){0});
    editor_resize(work->app, WIDTH, HEIGHT);
    if (!editor_open(work->app, work->path, NULL) || work->app->level->objects->len != OBJECTS)
        bench_disagree("editor: open", "Phosphor");
    show(work);
}

static void paint(void *context) {
    scene *work = context;
    ph_point at = {work->app->canvas.x + 450, work->app->canvas.y + 450};
    work->app->brush->gids[0] = (uint32_t)(work->strokes++ % 8 + 1);
    editor_handle(work->app, (ui_event){UI_PRESS, at, .code = UI_LEFT});
    for (int i = 0; i < MOVES; i++) {
        at = (ph_point){at.x + 40, at.y + 25};
        editor_handle(work->app, (ui_event){UI_MOVE, .at = at});
        show(work);
    }
    editor_handle(work->app, (ui_event){UI_RELEASE, at, .code = UI_LEFT});
}

static void spend_seconds(void *seconds) {
    clock_t end = clock() + (clock_t)(*(double *)seconds * CLOCKS_PER_SEC);
    while (clock() < end) continue;
}

BENCH_SUITE(editor_on_a_huge_level) {
    const char *opening = "editor: open 1000x1000 tiles, 5000 objects";
    const char *painting[] = {"editor: paint them at 200%", "editor: paint them at 25%"};
    if (!bench_wanted(opening) && !bench_wanted(painting[0]) && !bench_wanted(painting[1])) return;
    g_autofree char *folder = g_dir_make_tmp("phosphor-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "huge.tmx", NULL);
    g_autofree char *blocks = g_build_filename(folder, "blocks_16x16.png", NULL);
    g_autofree uint32_t *window = g_new(uint32_t, WIDTH * HEIGHT);
    make_level(path);
    scene work = {.path = path, .window = window};
    open_level(&work);
    double second = 1, frames = MOVES / 60.0;
    bench_measure((bench_row){.name = opening, .goal = 1, .items = 1, .rounds = 1},
                  (bench_contender[]){{"Phosphor", open_level, &work},
                                      {"one second", spend_seconds, &second}},
                  2);
    for (int far = 0; far < 2; far++) {
        work.app->zoom = far ? 0.25 : 2;
        bench_measure(
            (bench_row){.name = painting[far], .goal = 1, .items = MOVES, .rounds = 4},
            (bench_contender[]){{"Phosphor", paint, &work}, {"60 Hz", spend_seconds, &frames}}, 2);
    }
    editor_free(work.app);
    g_remove(path);
    g_remove(blocks);
    g_rmdir(folder);
}
