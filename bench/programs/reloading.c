/* Edits Escape, and a very large game made from it, under `phosphor run`, and times each edit from
 * the save to the game's word that it has reloaded. Waiting counts, so these rows are on the clock,
 * and need an idle machine. */
#include "large_game.h"
#include "scratch.h"

#include <png.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define HALF_A_SECOND                                                                              \
    { "half a second", 5e8 }
#define ONE_SECOND                                                                                 \
    { "one second", 1e9 }
#define TWO_SECONDS                                                                                \
    { "two seconds", 2e9 }

enum { ROUNDS = 5, PATIENCE_MILLISECONDS = 120000, REST_MICROSECONDS = 211000 };

typedef struct edit {
    const char *name, *path;
    void (*change)(GString *file, int round);
    bench_budget budget;
} edit;

static void add_color(GString *file, int round) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, file->str, file->len)) exit(1);
    image.format = PNG_FORMAT_BGRA;
    g_autofree guint32 *pixels = g_new(guint32, (size_t)image.width * image.height);
    if (!png_image_finish_read(&image, NULL, pixels, 0, NULL)) exit(1);
    /* A whole row of every tile or frame, so that each level which uses the picture sees it. */
    for (size_t y = 0; y < image.height; y += 16)
        for (size_t x = 0; x < image.width; x++)
            if (pixels[y * image.width + x] >> 24)
                pixels[y * image.width + x] = 0xffe010d0U + (guint32)round;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    if (!png_image_write_to_memory(&image, g_string_set_size(file, size)->str, &size, false, pixels,
                                   0, NULL))
        exit(1);
    g_string_set_size(file, size);
}

static void change_last_sample(GString *file, int round) {
    ((guint8 *)file->str)[file->len - 1] ^= (guint8)(round + 1);
}

static void swap_song(GString *file, int round) {
    g_autoptr(GMappedFile) song = g_mapped_file_new(round % 2 ? ESCAPE "/assets/music/chase.ogg"
                                                              : ESCAPE "/assets/music/rooftops.ogg",
                                                    false, NULL);
    g_string_append_len(g_string_truncate(file, 0), g_mapped_file_get_contents(song),
                        (gssize)g_mapped_file_get_length(song));
}

static void change_first_tile(GString *file, int round) {
    char *cell = strstr(file->str, "\"csv\">\n") + strlen("\"csv\">\n");
    gssize at = cell - file->str;
    g_string_insert_c(g_string_erase(file, at, (gssize)strcspn(cell, ",")), at,
                      (char)('1' + round));
}

static void add_comment(GString *file, int round) {
    g_string_append_printf(file, "/* %d */\n", round);
}

static const edit edits[] = {
    {"reload: a sprite with a new colour", "assets/sprites/hero.png", add_color, HALF_A_SECOND},
    {"reload: a tileset with a new colour", "assets/tiles/campus.png", add_color, HALF_A_SECOND},
    {"reload: a backdrop with a new colour", "assets/backdrops/gate_sky.png", add_color,
     HALF_A_SECOND},
    {"reload: a sound", "assets/sounds/win.wav", change_last_sample, HALF_A_SECOND},
    {"reload: Ogg music", "assets/music/lawns.ogg", swap_song, HALF_A_SECOND},
    {"reload: a level", "assets/levels/gate.tmx", change_first_tile, HALF_A_SECOND},
    {"reload: a C file", "src/hero.c", add_comment, TWO_SECONDS},
    {"reload: a header", "src/play.h", add_comment, TWO_SECONDS},
};

static const edit large_edits[] = {
    {"reload: a sprite among 3,000", "assets/sprites/hero.png", add_color, ONE_SECOND},
    {"reload: a sound among 500", "assets/sounds/win.wav", change_last_sample, ONE_SECOND},
    {"reload: the tileset of 200 levels", "assets/tiles/campus.png", add_color, ONE_SECOND},
};

static const edit large_full_color_edits[] = {
    {"reload: a sprite among 3,000, full colour", "assets/sprites/hero.png", add_color, ONE_SECOND},
};

static bool await_words(int output, const char *words) {
    g_autoptr(GString) said = g_string_new(NULL);
    while (!strstr(said->str, words)) {
        char text[4096];
        ssize_t size = poll(&(struct pollfd){output, POLLIN, 0}, 1, PATIENCE_MILLISECONDS) > 0
                           ? read(output, text, sizeof text)
                           : 0;
        if (size <= 0) return false;
        g_string_append_len(said, text, size);
    }
    return true;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Reports the median: the best would leave out the wait for the watcher's next look. */
static bool measure(const edit *one, int output) {
    g_autofree char *path = g_build_filename("escape", one->path, NULL);
    double ns[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        g_autofree char *bytes = NULL;
        gsize size = 0;
        if (!g_file_get_contents(path, &bytes, &size, NULL)) return false;
        g_autoptr(GString) file = g_string_new_len(bytes, (gssize)size);
        one->change(file, round);
        g_usleep(REST_MICROSECONDS + (gulong)round * 10000);
        if (!g_file_set_contents(".draft", file->str, (gssize)file->len, NULL)) return false;
        gint64 saved = g_get_monotonic_time();
        if (rename(".draft", path) != 0 || !await_words(output, "Reloaded")) return false;
        ns[round] = (double)(g_get_monotonic_time() - saved) * 1e3;
    }
    qsort(ns, ROUNDS, sizeof *ns, compare_times);
    bench_report((bench_row){one->name, 1, .item = "save", .budget = one->budget}, ns[ROUNDS / 2],
                 one->budget.name, one->budget.ns, 0);
    return true;
}

/* `prepare`, if not NULL, changes the copy of Escape first. */
static void measure_all(const edit *first, size_t count, void (*prepare)(const char *folder)) {
    bool wanted = false;
    for (size_t i = 0; i < count; i++) wanted |= bench_wanted(first[i].name);
    if (!wanted) return;
    scratch_enter();
    scratch_copy_escape("escape");
    if (prepare) prepare("escape");
    RUN(TOOL, "run", "escape", "--", "--ticks", "1");
    GPid game = 0;
    int output = -1;
    if (!g_spawn_async_with_pipes(
            NULL, (char *[]){TOOL, "run", "escape", "--", "--level", "gate", "--scale", "1", NULL},
            NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &game, NULL, &output, NULL, NULL))
        exit(1);
    if (!await_words(output, "Save a file")) exit(1);
    for (const edit *one = first; one < first + count; one++)
        if (bench_wanted(one->name) && !measure(one, output)) {
            bench_disagree(one->name, "the game, which did not reload,");
            break;
        }
    kill(game, SIGTERM);
    waitpid(game, NULL, 0);
    scratch_leave();
}

static void enlarge_in_full_color(const char *folder) {
    large_game_make(folder);
    RUN("sed", "-i", "/^colors/d", "escape/game.ini");
}

BENCH_SUITE(reloading) {
    measure_all(edits, G_N_ELEMENTS(edits), NULL);
}

BENCH_SUITE(reloading_large) {
    measure_all(large_edits, G_N_ELEMENTS(large_edits), large_game_make);
}

BENCH_SUITE(reloading_large_in_full_color) {
    measure_all(large_full_color_edits, G_N_ELEMENTS(large_full_color_edits),
                enlarge_in_full_color);
}
