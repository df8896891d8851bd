/* Finds a win for each level, writes the replays and the attract mode's moves, and checks that each
 * gold medal can be won:
 *
 *     escape_record games/escape [LEVEL]
 */
#include "platform/hosted/hosted.h"
#include "search.h"
#include "src/medals.h"

enum { RESULTS_TICKS = 60, MOST_STATES = 25000 };

static const char *const demo_levels[] = {"quad", "laboratory", "site", "tower", NULL};

static void describe_demo(GString *code, const char *level, const GArray *inputs) {
    const ph_input *input = (const ph_input *)(void *)inputs->data;
    g_string_append_printf(code, "    {\"%s\", (const uint8_t[]){", level);
    for (guint at = 0, runs = 0; at < inputs->len; runs++) {
        guint end = at;
        while (end < inputs->len && end - at < UINT8_MAX && input[end].held == input[at].held)
            end++;
        g_string_append_printf(code, "%s%u, %u,", runs % 10 ? " " : "\n        ", end - at,
                               input[at].held);
        at = end;
    }
    g_string_append(code, " 0}},\n");
}

/* Medals need no pages, so this search goes straight for the exit. */
static bool gold_is_in_reach(const char *level) {
    g_autoptr(GArray) inputs = search_level(level, (search_rules){.most_states = MOST_STATES});
    int32_t ticks = inputs ? (int32_t)inputs->len : 0;
    medal_times times = medal_times_of(ph_level_named(level));
    g_print("%s: won without pages in %.1f s\n", level, ticks / 62.5);
    if (medal_for(&times, ticks) == GOLD) return true;
    g_printerr("%s: the search wins no gold medal; raise the map's property \"gold\"\n", level);
    return false;
}

static bool record_level(const char *folder, const char *level, GString *demos) {
    g_autoptr(GArray) inputs =
        search_level(level, (search_rules){.most_states = MOST_STATES, .every_page = true});
    if (!inputs) {
        g_printerr("%s: no win was found; make the level easier\n", level);
        return false;
    }
    g_print("%s: won in %u ticks\n", level, inputs->len);
    if (g_strv_contains(demo_levels, level)) describe_demo(demos, level, inputs);
    ph_input idle = {0};
    for (int i = 0; i < RESULTS_TICKS; i++) g_array_append_val(inputs, idle);
    g_autofree char *path = g_strdup_printf("%s/replays/%s.rec", folder, level);
    return ph_simulation_record(path, SEARCH_SEED, level, (ph_input *)(void *)inputs->data,
                                inputs->len);
}

static bool write_demos(const char *folder, const char *demos) {
    g_autofree char *path = g_build_filename(folder, "src", "demo_moves.h", NULL);
    g_autofree char *code = g_strdup_printf(
        "/* Written by the escape_replays target. Each run is a number of ticks and what is held. "
        "*/\n"
        "#ifndef ESCAPE_DEMO_MOVES_H\n#define ESCAPE_DEMO_MOVES_H\n\n#include <stdint.h>\n\n"
        "typedef struct demo_moves {\n    const char *level;\n    const uint8_t *runs;\n} "
        "demo_moves;\n\n"
        "/* clang-format off */\nstatic const demo_moves demos[] = {\n%s};\n/* clang-format on "
        "*/\n\n#endif\n",
        demos);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, code, -1, &error)) g_printerr("%s\n", error->message);
    return !error;
}

int main(int count, char **arguments) {
    if (count != 2 && count != 3) {
        g_printerr("usage: escape_record FOLDER [LEVEL]\n");
        return 2;
    }
    ph_hosted_use_embedded_pack();
    g_autoptr(GString) demos = g_string_new(NULL);
    if (count == 3) return !record_level(arguments[1], arguments[2], demos);
    bool all_won = true;
    for (int i = 0; i < CHAPTER_COUNT; i++)
        all_won &= record_level(arguments[1], chapters[i].name, demos) &&
                   gold_is_in_reach(chapters[i].name);
    return !(all_won && write_demos(arguments[1], demos->str));
}
