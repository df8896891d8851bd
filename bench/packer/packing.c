/* `phosphor pack` as users run it, on projects of four-frame 32-pixel sheets. It has no peer, so
 * it runs against its budget, and against itself on a tenth of the work. */
#include "ball.h"
#include "bench.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { SHEETS = 1000, COLORS = 200 };

typedef struct project {
    char *folder;
    bool cached;
    int repeats, edits;
    long peak_kilobytes;
} project;

static void write_sheet(const project *game, int number, guint32 mark) {
    g_autofree char *stem = g_strdup_printf("%s/assets/sheet%d", game->folder, number);
    ball_write(stem, number, COLORS, mark);
}

static project project_of(int sheets, int repeats) {
    project game = {.folder = g_dir_make_tmp("phosphor-bench-XXXXXX", NULL), .repeats = repeats};
    g_autofree char *assets = g_build_filename(game.folder, "assets", NULL);
    g_mkdir(assets, 0777);
    for (int i = 0; i < sheets; i++) write_sheet(&game, i, 0);
    return game;
}

/* Gives the program's peak memory, in kilobytes. */
static long run_in(const project *game, char **words) {
    GPid child = 0;
    int status = 1;
    struct rusage usage = {0};
    if (g_spawn_async(game->folder, words, NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH,
                      NULL, NULL, &child, NULL))
        wait4(child, &status, 0, &usage);
    if (status != 0) exit(1);
    return usage.ru_maxrss;
}

static void pack(void *context) {
    project *game = context;
    char *cache = game->cached ? "cache" : "/dev/null/no-cache";
    for (int i = 0; i < game->repeats; i++)
        game->peak_kilobytes = run_in(
            game, (char *[]){PHOSPHOR_TOOL, "pack", "-o", "game.pak", "--cache", cache, NULL});
}

/* The worst edit: a new colour in the first sheet moves the slots of all the others. */
static void edit_one_sheet(void *context) {
    project *game = context;
    write_sheet(game, 0, 0xff010203U + (guint32)++game->edits);
}

static void remove_project(project *game) {
    run_in(game, (char *[]){"rm", "-r", "--", game->folder, NULL});
    g_free(game->folder);
}

BENCH_SUITE(packing) {
    static const char repack[] = "pack: 1 changed sheet of 1,000",
                      scale[] = "pack: ten times the assets";
    if (!bench_wanted(repack) && !bench_wanted(scale)) return;
    project large = project_of(SHEETS, 1), small = project_of(SHEETS / 10, 10);
    bench_measure(
        (bench_row){.name = scale,
                    .goal = 1,
                    .items = SHEETS,
                    .rounds = 3,
                    .children = true,
                    .item = "sheet"},
        (bench_contender[]){{"Phosphor", pack, &large}, {"100 sheets, ten times", pack, &small}},
        2);
    printf("    peak memory: %ld KB for 100 sheets, %ld KB for 1,000\n", small.peak_kilobytes,
           large.peak_kilobytes);
    if (large.peak_kilobytes > 10 * small.peak_kilobytes) bench_disagree(scale, "memory");

    large.cached = true;
    pack(&large);
    bench_measure((bench_row){.name = repack,
                              .goal = 1,
                              .items = 1,
                              .rounds = 5,
                              .children = true,
                              .item = "run",
                              .between_rounds = edit_one_sheet,
                              .budget = {"0.3 seconds", 3e8}},
                  &(bench_contender){"Phosphor", pack, &large}, 1);
    remove_project(&large);
    remove_project(&small);
}
