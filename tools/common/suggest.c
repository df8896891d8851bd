#include "common/suggest.h"

#include <glib.h>
#include <stdbool.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 24 };

static bool same_letter(char a, char b) {
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(const char *a, const char *b) {
    size_t rows = strlen(a), columns = strlen(b);
    if (rows > LONGEST_COMPARED || columns > LONGEST_COMPARED) return G_MAXSIZE;
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = MIN(best, cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[rows][columns];
}

const char *suggest_nearest(const char *word, const char *const *known) {
    const char *nearest = NULL;
    size_t too_far = (strlen(word) + 1) / 3 + 1;
    for (; *known; known++) {
        size_t distance = edit_distance(word, *known);
        if (distance < too_far) {
            too_far = distance;
            nearest = *known;
        }
    }
    return nearest;
}

char *suggest_advice(const char *word, const char *const *known) {
    const char *nearest = suggest_nearest(word, known);
    if (nearest) return g_strdup_printf("did you mean \"%s\"?", nearest);
    if (!*known) return g_strdup("remove it");
    GString *advice = g_string_new("use one of: ");
    int count = 0;
    for (; known[count] && count < MOST_LISTED; count++)
        g_string_append_printf(advice, "%s%s", count ? ", " : "", known[count]);
    if (known[count]) g_string_append(advice, ", ...");
    return g_string_free(advice, false);
}
