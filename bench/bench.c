/* usage: phosphor_bench [--json FILE] [--details FILE] [PART OF A ROW'S NAME]...
 *        phosphor_bench --count ROW...      under callgrind; see scripts/count-instructions
 */
#include "bench.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <valgrind/callgrind.h>

enum { MAX_SUITES = 64, MAX_CONTENDERS = 16, DEFAULT_ROUNDS = 15, WARM_UP_NS = 200000 };

static struct {
    const char *name;
    void (*run)(void);
} suites[MAX_SUITES];
static int suite_count;
static const char *suite_name;
static char **filters;
static int filter_count;
static FILE *results; /* shared by the suites' processes: one JSON object a row */
static bool disagreed;

bool bench_counting;

void bench_add(const char *name, void (*suite)(void)) {
    if (suite_count == MAX_SUITES) abort();
    suites[suite_count].name = name;
    suites[suite_count++].run = suite;
}

bool bench_wanted(const char *name) {
    for (int i = 0; i < filter_count; i++)
        if (bench_counting ? strcmp(name, filters[i]) == 0 : strstr(name, filters[i]) != NULL)
            return true;
    return filter_count == 0;
}

void bench_disagree(const char *name, const char *contender) {
    if (bench_counting) return; /* The peers have not run. */
    fprintf(stderr, "%s: %s gives another result\n", name, contender);
    disagreed = true;
}

static double nanoseconds(const bench_row *row) {
    if (row->children) {
        struct rusage used;
        getrusage(RUSAGE_CHILDREN, &used);
        return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e9 +
               (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e3;
    }
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double bench_time(const bench_row *row, const bench_contender *one) {
    for (double start = nanoseconds(row); row->warm && nanoseconds(row) - start < WARM_UP_NS;)
        one->run(one->context);
    double start = nanoseconds(row);
    one->run(one->context);
    return (nanoseconds(row) - start) / row->items;
}

void bench_report(bench_row row, double ns, const char *peer, double peer_ns, double copy_ns) {
    double ratio = peer_ns / ns;
    printf("%-42s %-28s %12.1f %12.1f %7.2f %6.1f", row.name, peer, peer_ns, ns, ratio, row.goal);
    if (copy_ns > 0) printf(" %7.2f", ns / copy_ns);
    printf("%s\n", ratio < row.goal ? "  short" : "");
    json_t *result =
        json_pack("{ss ss sf sf ss ss sb sf sf sf}", "name", row.name, "peer", peer, "ratio", ratio,
                  "goal", row.goal, "suite", suite_name, "item", row.item ? row.item : "", "budget",
                  row.budget.name != NULL, "ns", ns, "peer_ns", peer_ns, "copy_ns", copy_ns);
    json_dumpf(result, results, JSON_COMPACT);
    json_decref(result);
    fflush(NULL);
}

static void count_instructions(const bench_row *row, const bench_contender *phosphor) {
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_ZERO_STATS;
    phosphor->run(phosphor->context);
    CALLGRIND_DUMP_STATS_AT(row->name);
    CALLGRIND_STOP_INSTRUMENTATION;
}

double bench_measure(bench_row row, const bench_contender *contenders, int count) {
    if (bench_counting) {
        count_instructions(&row, contenders);
        return 0;
    }
    if (count < (row.budget.name ? 1 : 2) || count > MAX_CONTENDERS) abort();
    double best[MAX_CONTENDERS], copy = row.copy.run ? INFINITY : 0;
    for (int i = 0; i < MAX_CONTENDERS; i++) best[i] = INFINITY;
    for (int round = 0; round < (row.rounds ? row.rounds : DEFAULT_ROUNDS); round++) {
        if (row.between_rounds) row.between_rounds(contenders[0].context);
        for (int i = 0; i < count; i++) best[i] = fmin(best[i], bench_time(&row, &contenders[i]));
        if (row.copy.run) copy = fmin(copy, bench_time(&row, &row.copy));
    }
    int peer = 1;
    for (int i = 2; i < count; i++)
        if (best[i] < best[peer]) peer = i;
    if (row.budget.name)
        bench_report(row, best[0], row.budget.name, row.budget.ns, copy);
    else
        bench_report(row, best[0], contenders[peer].name, best[peer], copy);
    return best[peer];
}

static bool run_suite(int index) {
    fflush(NULL);
    suite_name = suites[index].name;
    pid_t child = fork();
    if (child == 0) {
        suites[index].run();
        exit(disagreed);
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child && status == 0) return true;
    fprintf(stderr, "the suite %s failed\n", suite_name);
    return false;
}

static bool write_results(const char *path, bool in_detail) {
    static const char *const details[] = {"suite",   "item",    "budget", "ns",
                                          "peer_ns", "copy_ns", NULL};
    json_t *rows = json_array(), *row = NULL;
    rewind(results);
    while ((row = json_loadf(results, JSON_DISABLE_EOF_CHECK, NULL))) {
        for (int i = 0; !in_detail && details[i]; i++) json_object_del(row, details[i]);
        json_array_append_new(rows, row);
    }
    bool written = json_dump_file(rows, path, JSON_INDENT(2) | JSON_REAL_PRECISION(4)) == 0;
    if (!written) perror(path);
    json_decref(rows);
    return written;
}

int main(int argc, char **argv) {
    const char *json_path = NULL, *details_path = NULL;
    filters = argv;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0 && i + 1 < argc)
            json_path = argv[++i];
        else if (strcmp(argv[i], "--details") == 0 && i + 1 < argc)
            details_path = argv[++i];
        else if (strcmp(argv[i], "--count") == 0)
            bench_counting = true;
        else
            filters[filter_count++] = argv[i];
    }
    results = tmpfile();
    if (!results) return 1;
    if (!bench_counting)
        printf("%-42s %-28s %12s %12s %7s %6s %7s\n", "work", "fastest peer, or budget", "peer ns",
               "Phosphor ns", "ratio", "goal", "/ copy");
    bool passed = true;
    for (int i = 0; i < suite_count; i++) passed &= run_suite(i);
    if (json_path) passed &= write_results(json_path, false);
    if (details_path) passed &= write_results(details_path, true);
    return !passed;
}
