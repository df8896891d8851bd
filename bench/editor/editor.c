/* The editor on a level of 1,000 by 1,000 tiles with 5,000 objects, in a window of 1440 by 900. */
#include "bench.h"
#include "editor/internal.h"
#include "editor/model/storage.h"
#include "gfx/gfx.h"

#include <glib/gstdio.h>

enum { SIDE = 1000, OBJECTS = 5000, WIDTH = 1440, HEIGHT = 900, MOVES = 6 };

typedef struct scene {
    char *path;
    editor *app;
    uint32_t *window;
    int strokes;
} scene;

static void make_level(const char *path) {
    g_autoptr(document) level = level_create((level_settings){path, NULL, SIDE, SIDE, 16}, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SIDE * SIDE; i++)
        tiles_set(level, LAYER_AT(level, 0)->source.handle, i % SIDE, i / SIDE,
                  (uint32_t)g_rand_int_range(random, 1, 9));
    for (int i = 0; i < OBJECTS; i++) {
        level_point at = {g_rand_int_range(random, 0, SIDE * 16),
                          g_rand_int_range(random, 0, SIDE * 16)};
        property_set(level,
                     object_add(level, LAYER_AT(level, 1)->source.handle, "guard", "point", at),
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

static void drag_from(const scene *work, ph_point at) {
    unsigned before = history_position(work->app->level->edits);
    editor_handle(work->app, (ui_event){UI_PRESS, at, .code = UI_LEFT});
    for (int i = 0; i < MOVES; i++) {
        at = (ph_point){at.x + 40, at.y + 25};
        editor_handle(work->app, (ui_event){UI_MOVE, .at = at});
        show(work);
    }
    editor_handle(work->app, (ui_event){UI_RELEASE, at, .code = UI_LEFT});
    if (history_position(work->app->level->edits) == before)
        bench_disagree("editor: drag", "Phosphor");
}

static void paint(void *context) {
    scene *work = context;
    work->app->brush->gids[0] = (uint32_t)(work->strokes++ % 8 + 1);
    drag_from(work, (ph_point){work->app->canvas.x + 450, work->app->canvas.y + 450});
}

static void drag_object(void *context) {
    const scene *work = context;
    work->app->center = OBJECT_AT(work->app->level, 0)->pivot;
    ph_point at = view_to_screen(work->app, work->app->center);
    drag_from(work, at);
}

BENCH_SUITE(editor_on_a_huge_level) {
    const struct {
        const char *name;
        void (*run)(void *context);
        tool tool;
        double zoom;
    } rows[] = {{"editor: open 1000x1000 tiles, 5000 objects", open_level, TOOL_BRUSH, 2},
                {"editor: paint there at 200%", paint, TOOL_BRUSH, 2},
                {"editor: paint there at 12%", paint, TOOL_BRUSH, 0.125},
                {"editor: drag an object there", drag_object, TOOL_POINTER, 2}};
    bool wanted = false;
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) wanted |= bench_wanted(rows[i].name);
    if (!wanted) return;
    g_autofree char *folder = g_dir_make_tmp("phosphor-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "huge.tmx", NULL);
    g_autofree char *blocks = g_build_filename(folder, "blocks_16x16.png", NULL);
    g_autofree uint32_t *window = g_new(uint32_t, WIDTH * HEIGHT);
    make_level(path);
    scene work = {.path = path, .window = window};
    open_level(&work);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        work.app->zoom = rows[i].zoom;
        work.app->center = (level_point){SIDE * 8, SIDE * 8};
        editor_choose_tool(work.app, rows[i].tool);
        bench_row row = {.name = rows[i].name,
                         .goal = 1,
                         .items = i ? MOVES : 1,
                         .rounds = 4,
                         .budget = i ? BENCH_FRAME : (bench_budget){"one second", 1e9}};
        bench_measure(row, &(bench_contender){"Phosphor", rows[i].run, &work}, 1);
    }
    editor_free(work.app);
    g_remove(path);
    g_remove(blocks);
    g_rmdir(folder);
}
