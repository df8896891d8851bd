/* `phosphor run` and `phosphor export`, in the CPU time of all that they start: on a new game, and
 * on Escape with ten times its sprites, sounds, music and levels. */
#include "scratch.h"

#include <string.h>

#define HALF_A_MINUTE ((bench_budget){"30 seconds", 30e9})
#define MINUTE ((bench_budget){"one minute", 60e9})

typedef struct project {
    const char *name;
    char *folder;
    void (*make)(char *folder);
    bench_budget first, export_again;
} project;

static void make_new(char *folder) {
    RUN(TOOL, "new", folder, "--template", "platformer");
}

static void multiply_files(const char *folder) {
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(entries));)
        g_ptr_array_add(names, g_strdup(name));
    for (guint i = 0; i < 9 * names->len; i++) {
        const char *name = names->pdata[i / 9];
        g_autofree char *from = g_build_filename(folder, name, NULL);
        g_autofree char *to = g_strdup_printf("%s/copy%u_%s", folder, i % 9, name);
        RUN("cp", "--", from, to);
    }
}

static void make_large(char *folder) {
    static const char *const kinds[] = {"sprites", "sounds", "music", "levels"};
    scratch_copy_escape(folder);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *inner = g_build_filename(folder, "assets", kinds[i], NULL);
        multiply_files(inner);
    }
}

static void measure(const project *game, char **words, bench_budget again) {
    g_autofree char *first = g_strdup_printf("phosphor %s, %s, first", words[1], game->name);
    g_autofree char *later = g_strdup_printf("phosphor %s, %s, unchanged", words[1], game->name);
    if (!bench_wanted(first) && !bench_wanted(later)) return;
    if (!g_file_test(game->folder, G_FILE_TEST_EXISTS)) game->make(game->folder);
    /* An installed Phosphor comes with both engines built. */
    RUN(TOOL, "engine", "linux");
    RUN(TOOL, "engine", "linux", "--development");
    bench_contender tool = {"Phosphor", scratch_run, words};
    bench_measure(
        (bench_row){first, 1, 1, 1, .children = true, .item = "run", .budget = game->first}, &tool,
        1);
    bench_measure((bench_row){later, 1, 1, 3, .children = true, .item = "run", .budget = again},
                  &tool, 1);
}

BENCH_SUITE(building) {
    const project games[] = {{"a new game", "new", make_new, HALF_A_MINUTE, SECOND},
                             {"ten Escapes", "large", make_large, MINUTE, {"5 seconds", 5e9}}};
    scratch_enter();
    for (const project *game = games; game < games + G_N_ELEMENTS(games); game++) {
        measure(game, (char *[]){TOOL, "run", game->folder, "--", "--ticks", "3", NULL}, SECOND);
        measure(game, (char *[]){TOOL, "export", "linux", game->folder, "-o", "game.zip", NULL},
                game->export_again);
    }
    scratch_leave();
}
