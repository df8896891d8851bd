/* usage: phosphor_bench [--json FILE] [PART OF A ROW'S NAME] */
#include "bench.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_SUITES = 64, MAX_CONTENDERS = 16, DEFAULT_ROUNDS = 15 };

static struct {
    const char *name;
    void (*run)(void);
} suites[MAX_SUITES];
static int suite_count;
static const char *filter = "";
static FILE *results; /* shared by the suites' processes: one JSON object a row */
static bool disagreed;

void bench_add(const char *name, void (*suite)(void)) {
    if (suite_count == MAX_SUITES) abort();
    suites[suite_count].name = name;
    suites[suite_count++].run = suite;
}

bool bench_wanted(const char *name) {
    return strstr(name, filter) != NULL;
}

void bench_disagree(const char *name, const char *contender) {
    fprintf(stderr, "%s: %s gives another result\n", name, contender);
    disagreed = true;
}

static double nanoseconds(bool wall_clock) {
    struct timespec now;
    clock_gettime(wall_clock ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

void bench_measure(bench_row row, const bench_contender *contenders, int count) {
    if (count < 2 || count > MAX_CONTENDERS) abort();
    double best[MAX_CONTENDERS];
    for (int i = 0; i < count; i++) best[i] = INFINITY;
    for (int round = 0; round < (row.rounds ? row.rounds : DEFAULT_ROUNDS); round++) {
        if (row.between_rounds) row.between_rounds(contenders[0].context);
        for (int i = 0; i < count; i++) {
            double start = nanoseconds(row.wall_clock);
            contenders[i].run(contenders[i].context);
            best[i] = fmin(best[i], nanoseconds(row.wall_clock) - start);
        }
    }
    int peer = 1;
    for (int i = 2; i < count; i++)
        if (best[i] < best[peer]) peer = i;
    double ratio = best[peer] / best[0];
    printf("%-34s %-28s %12.1f %12.1f %7.2f %5.1f%s\n", row.name, contenders[peer].name,
           best[peer] / row.items, best[0] / row.items, ratio, row.goal,
           ratio < row.goal ? "  short" : "");
    json_t *result = json_pack("{ss ss sf sf}", "name", row.name, "peer", contenders[peer].name,
                               "ratio", ratio, "goal", row.goal);
    json_dumpf(result, results, JSON_COMPACT);
    json_decref(result);
    fflush(NULL);
}

static bool run_suite(int index) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        suites[index].run();
        exit(disagreed);
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child && status == 0) return true;
    fprintf(stderr, "the suite %s failed\n", suites[index].name);
    return false;
}

static bool write_results(const char *path) {
    json_t *rows = json_array(), *row = NULL;
    rewind(results);
    while ((row = json_loadf(results, JSON_DISABLE_EOF_CHECK, NULL)))
        json_array_append_new(rows, row);
    bool written = json_dump_file(rows, path, JSON_INDENT(2) | JSON_REAL_PRECISION(4)) == 0;
    if (!written) perror(path);
    json_decref(rows);
    return written;
}

int main(int argc, char **argv) {
    const char *json_path = NULL;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0 && i + 1 < argc)
            json_path = argv[++i];
        else
            filter = argv[i];
    }
    results = tmpfile();
    if (!results) return 1;
    printf("%-34s %-28s %12s %12s %7s %5s\n", "work", "fastest peer", "peer ns", "Phosphor ns",
           "ratio", "goal");
    bool sound = true;
    for (int i = 0; i < suite_count; i++) sound &= run_suite(i);
    if (json_path) sound &= write_results(json_path);
    return !sound;
}
