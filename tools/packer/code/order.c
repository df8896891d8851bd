/* C lets a compiler work out a call's arguments, and most operators' operands, in any order. gcc
 * and clang choose differently, so one of them must not change what another uses. */
#include "packer/code/effects.h"
#include "packer/code/places.h"

#include <string.h>

static bool is_random_stream(const char *place) {
    return strstr(place, "_stream().");
}

/* Whether it is an element of an array, or is reached through a function such as `cell_at(x, y)`.
 * The marks that a flood fill leaves in those come out the same in any order. */
static bool may_be_cell(const char *place) {
    return strstr(place, "[]") || (g_str_has_suffix(place, ").") && !is_random_stream(place));
}

/* The place that the two lists of effects clash over, or NULL. */
static const char *find_clash(const GArray *first, const GArray *second, bool sums_recursion) {
    for (guint i = 0; i < first->len; i++) {
        effect a = g_array_index(first, effect, i);
        if (sums_recursion && may_be_cell(a.place)) continue;
        for (guint n = 0; n < second->len; n++) {
            effect b = g_array_index(second, effect, n);
            if ((a.type != b.type || a.type == STEP_WRITE) && places_overlap(a.place, b.place))
                return strlen(a.place) > strlen(b.place) ? a.place : b.place;
        }
    }
    return NULL;
}

static char *describe_clash(const char *place) {
    if (is_random_stream(place))
        return g_strdup("two parts of this expression draw random numbers");
    g_autofree char *name = place_name(place);
    const char *quote = name && !strchr(name, ' ') ? "`" : "";
    return g_strdup_printf("one part of this expression changes %s%s%s, which another uses", quote,
                           name ? name : "what a pointer points to", quote);
}

void check_order(call_graph *graph, const code_unit *unit, GPtrArray *refusals) {
    for (guint i = 0; i < unit->operands->len; i++) {
        unit_operands pair = g_array_index(unit->operands, unit_operands, i);
        g_autoptr(GArray) first = effects_of(graph, unit, pair.first, pair.second);
        g_autoptr(GArray) second = effects_of(graph, unit, pair.second, pair.end);
        const char *place = find_clash(first, second, pair.sums_recursion);
        g_autofree char *clash = place ? describe_clash(place) : NULL;
        source_line where = {pair.file, pair.line};
        if (clash && !is_refused(refusals, where))
            refuse(refusals, where,
                   "%s, and they are unsequenced: compilers run them in different orders; put one "
                   "in a variable first",
                   clash);
    }
}
