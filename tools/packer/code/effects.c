#include "packer/code/effects.h"

#include "packer/code/places.h"

#include <string.h>

typedef struct function_body {
    const code_unit *unit;
    guint start;
} function_body;

typedef struct function {
    GArray *bodies; /* Several, for a type of function. */
    GArray *effects;
    int round; /* in which they were last worked out */
} function;

struct call_graph {
    GHashTable *functions; /* by interned name */
    int round;
};

static void function_free(void *data) {
    function *old = data;
    g_array_unref(old->bodies);
    g_array_unref(old->effects);
    g_free(old);
}

static void add_body(call_graph *graph, const char *name, function_body body) {
    function *known = g_hash_table_lookup(graph->functions, name);
    if (!known) {
        known = g_new0(function, 1);
        known->bodies = g_array_new(false, false, sizeof body);
        known->effects = g_array_new(false, false, sizeof(effect));
        g_hash_table_insert(graph->functions, (char *)name, known);
    }
    g_array_append_val(known->bodies, body);
}

static const GArray *effects_of_function(call_graph *graph, function *callee);

call_graph *call_graph_new(const GPtrArray *units) {
    call_graph *graph = g_new(call_graph, 1);
    graph->functions = g_hash_table_new_full(NULL, NULL, NULL, function_free);
    for (guint u = 0; u < units->len; u++) {
        const code_unit *unit = units->pdata[u];
        for (guint i = 0; i < unit->steps->len; i++)
            if (unit_step_at(unit, i)->type == STEP_FUNCTION)
                add_body(graph, unit_step_at(unit, i)->name, (function_body){unit, i});
    }
    /* Functions that call each other see only part of each other's effects in the first round. */
    graph->round = 1;
    for (guint u = 0; u < units->len; u++) {
        const code_unit *unit = units->pdata[u];
        for (guint i = 0; i < unit->steps->len; i++)
            if (unit_step_at(unit, i)->type == STEP_FUNCTION)
                effects_of_function(
                    graph, g_hash_table_lookup(graph->functions, unit_step_at(unit, i)->name));
    }
    graph->round = 2;
    return graph;
}

void call_graph_free(call_graph *graph) {
    g_hash_table_unref(graph->functions);
    g_free(graph);
}

guint function_end(const code_unit *unit, guint index) {
    while (++index < unit->steps->len && unit_step_at(unit, index)->type != STEP_FUNCTION) continue;
    return index;
}

static void add_effect(GArray *effects, step_type type, const char *place) {
    for (guint i = 0; place && i < effects->len; i++) {
        effect known = g_array_index(effects, effect, i);
        if (known.place == place && (known.type == type || known.type == STEP_WRITE)) return;
    }
    if (place) g_array_append_vals(effects, &(effect){type, place}, 1);
}

/* The effects that a caller can see. A function that calls itself gets those known so far. */
static const GArray *effects_of_function(call_graph *graph, function *callee) {
    if (callee->round == graph->round) return callee->effects;
    callee->round = graph->round;
    for (guint b = 0; b < callee->bodies->len; b++) {
        function_body body = g_array_index(callee->bodies, function_body, b);
        g_autoptr(GArray) all =
            effects_of(graph, body.unit, body.start, function_end(body.unit, body.start));
        for (guint i = 0; i < all->len; i++) {
            effect next = g_array_index(all, effect, i);
            if (!strchr(next.place, '%')) add_effect(callee->effects, next.type, next.place);
        }
    }
    return callee->effects;
}

GArray *effects_of(call_graph *graph, const code_unit *unit, guint first, guint end) {
    GArray *effects = g_array_new(false, false, sizeof(effect));
    for (guint s = first; s < end; s++) {
        const unit_step *step = unit_step_at(unit, s);
        if (step->type == STEP_READ || step->type == STEP_WRITE || step->type == STEP_ADD)
            add_effect(effects, step->type, step->name);
        function *callee =
            step->type == STEP_CALL ? g_hash_table_lookup(graph->functions, step->name) : NULL;
        if (!callee) continue;
        const GArray *inner = effects_of_function(graph, callee);
        g_auto(GStrv) arguments = g_strsplit(step->arguments, "\n", -1);
        for (guint i = 0; i < inner->len; i++) {
            effect next = g_array_index(inner, effect, i);
            add_effect(effects, next.type, place_for_caller(next.place, arguments));
        }
    }
    return effects;
}
