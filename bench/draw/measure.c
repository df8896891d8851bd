/* Makes the rows for a scene. */
#include "bench.h"
#include "scene.h"
#include "wasm.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 21 };

static void measure_in_wasm(bench_row row, const scene *built, double peer_ns) {
    char name[64];
    snprintf(name, sizeof name, built->recipe.full_color ? "%s, wasm" : "wasm: %s", row.name);
    row.name = name;
    row.goal = 1;
    double ns = wasm_time(built) / row.items;
    if (ns <= 0)
        bench_disagree(name, "node");
    else if (row.budget.name)
        bench_report(row, ns, row.budget.name, row.budget.ns, 0);
    else
        bench_report(row, ns, "the fastest peer, native", peer_ns, 0);
}

static bench_row row_for(const scene *built) {
    const recipe *wanted = &built->recipe;
    bench_row row = {.name = wanted->name,
                     .goal = wanted->goal,
                     .items = built->draw_count,
                     .item = wanted->work == TILES || wanted->work == EXPAND ? "frame" : "sprite",
                     .rounds = ROUNDS,
                     .warm = true};
    if (wanted->work == TEXT) {
        row.items *= LINE_LENGTH;
        row.item = "letter";
    } else if (wanted->work == FRAME) {
        row.items = 1;
        row.item = "frame";
        row.budget = BENCH_FRAME;
    }
    return row;
}

void scene_measure(const recipe *wanted, int (*peers_of)(const scene *given, renderer *out),
                   bool (*agree)(const recipe *wanted, const renderer *a, const renderer *b)) {
    const scene *built = scene_build(*wanted);
    renderer renderers[MAX_RENDERERS], copy = {0};
    int count = renderers_of_phosphor(built, renderers);
    const char *jobs = getenv("PHOSPHOR_BENCH_JOBS");
    if (jobs && wanted->screen_width <= 320 && wanted->work != EXPAND) wasm_job_keep(built, jobs);
    if (!bench_counting) count += peers_of(built, renderers + count);
    bench_contender contenders[MAX_RENDERERS];
    for (int i = 0; i < count; i++) {
        contenders[i] = (bench_contender){renderers[i].name, renderers[i].run, &renderers[i]};
        renderers[i].run(&renderers[i]);
        if (i > 0 && !agree(wanted, &renderers[0], &renderers[i]))
            bench_disagree(wanted->name, renderers[i].name);
    }
    if (!wanted->full_color) copy = renderer_of_copies(built);
    bench_row row = row_for(built);
    row.copy = (bench_contender){copy.name, copy.run, &copy};
    double peer_ns = bench_measure(row, contenders, count);
    if (wanted->in_wasm && !bench_counting) measure_in_wasm(row, built, peer_ns);
}
