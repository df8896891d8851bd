/* A wait returns from the script's function, so its local variables start afresh afterwards. That
 * is harmless for one that is only set above PH_SCRIPT, unless to a random draw or the time. A
 * value is lost if some path through the function sets a local in that way or inside the script,
 * then waits, and then reads it without setting it again. For each local that is read, this follows
 * every path. */
#include "common/intern.h"
#include "packer/code/effects.h"
#include "packer/code/places.h"

typedef enum value_state {
    ABOVE_SCRIPT,
    AS_AT_START,
    SET_IN_SCRIPT,
    LOST,
    VALUE_STATES
} value_state;

typedef struct path {
    guint step; /* from the function's first */
    value_state state;
    const unit_step *wait; /* at which the value was lost */
} path;

typedef struct script {
    const unit_step *steps;
    guint count;
    GPtrArray *effects; /* A GArray for each step. */
    GHashTable *labels; /* From a name to its step. */
} script;

/* Whether a step before `end` gives `local` a value that comes from a random draw. */
static bool holds_draw(const script *code, const char *local, guint end) {
    for (guint s = 0; s < end; s++) {
        const unit_step *store = &code->steps[s];
        if (store->type != STEP_WRITE || !places_overlap(store->name, local)) continue;
        guint first = s - store->value_steps;
        for (guint v = first; v < s; v++) {
            const GArray *effects = code->effects->pdata[v];
            for (guint i = 0; i < effects->len; i++) {
                const char *place = g_array_index(effects, effect, i).place;
                if (g_str_equal(place, PLACE_OF_CHANCE) ||
                    (place_is_local(place) && place != local && holds_draw(code, place, first)))
                    return true;
            }
        }
    }
    return false;
}

/* Whether the lines above PH_SCRIPT give `local` a random draw or the time. */
static bool differs_each_tick(const script *code, const char *local) {
    guint s = 0;
    for (; code->steps[s].type != STEP_SCRIPT; s++)
        if (code->steps[s].stores_time && places_overlap(code->steps[s].name, local)) return true;
    return holds_draw(code, local, s);
}

/* Takes the path through one step. False if that reads the lost value. */
static bool advance(const script *code, const char *local, path *at) {
    const unit_step *step = &code->steps[at->step];
    const GArray *effects = code->effects->pdata[at->step];
    if (step->type == STEP_SCRIPT && at->state == ABOVE_SCRIPT)
        at->state = differs_each_tick(code, local) ? SET_IN_SCRIPT : AS_AT_START;
    if (at->state == ABOVE_SCRIPT) return true;
    if (step->type == STEP_DECLARE && places_overlap(step->name, local)) at->state = AS_AT_START;
    if (step->type == STEP_WAIT && at->state == SET_IN_SCRIPT) *at = (path){at->step, LOST, step};
    for (guint i = 0; i < effects->len; i++) {
        effect next = g_array_index(effects, effect, i);
        if (next.type == STEP_READ && next.place == local && at->state == LOST) return false;
        if (next.type != STEP_READ && places_overlap(next.place, local)) at->state = SET_IN_SCRIPT;
    }
    return true;
}

/* The path that reads `local` when its value is lost; or one with no wait, if there is none. */
static path find_loss(const script *code, const char *local) {
    g_autoptr(GArray) flags = g_array_new(false, true, sizeof(bool));
    bool *seen = (bool *)g_array_set_size(flags, code->count * VALUE_STATES)->data;
    g_autoptr(GArray) paths = g_array_new(false, true, sizeof(path));
    for (g_array_set_size(paths, 1); paths->len > 0;) {
        path at = g_array_index(paths, path, paths->len - 1);
        g_array_set_size(paths, paths->len - 1);
        for (; at.step < code->count && !seen[at.step * VALUE_STATES + at.state]; at.step++) {
            seen[at.step * VALUE_STATES + at.state] = true;
            if (!advance(code, local, &at)) return at;
            const unit_step *step = &code->steps[at.step];
            const unit_step *label = g_hash_table_lookup(code->labels, step->name);
            if (label && (step->type == STEP_JUMP || step->type == STEP_BRANCH))
                g_array_append_vals(paths, &(path){(guint)(label - code->steps), at.state, at.wait},
                                    1);
            if (step->type == STEP_JUMP) break;
        }
    }
    return (path){0};
}

static void check_locals(const script *code, GPtrArray *refusals) {
    g_autoptr(GHashTable) checked = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) refused = g_hash_table_new(NULL, NULL);
    for (guint s = 0; s < code->count; s++) {
        const GArray *effects = code->effects->pdata[s];
        for (guint i = 0; i < effects->len; i++) {
            effect next = g_array_index(effects, effect, i);
            if (next.type != STEP_READ || !place_is_local(next.place) ||
                !g_hash_table_add(checked, (char *)next.place))
                continue;
            path loss = find_loss(code, next.place);
            g_autofree char *name = place_name(next.place);
            /* A name that ends in _ is a macro's, and is lost with the game's variable beside it.
             */
            if (!loss.wait || g_str_has_suffix(name, "_end_") ||
                !g_hash_table_add(refused, (char *)text_intern(name)))
                continue;
            refuse(refusals, (source_line){loss.wait->file, loss.wait->line},
                   "the local `%s` loses its value at this wait, and line %u uses it afterwards; "
                   "%skeep it in a field of a PH_FIELDS",
                   name, code->steps[loss.step].line,
                   differs_each_tick(code, next.place)
                       ? "the lines above PH_SCRIPT run again on every tick, so set it inside the "
                         "script and "
                       : "");
        }
    }
}

static void check_function(call_graph *graph, const code_unit *unit, guint start,
                           GPtrArray *refusals) {
    g_autoptr(GPtrArray) effects = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) labels = g_hash_table_new(NULL, NULL);
    script code = {unit_step_at(unit, start), function_end(unit, start) - start, effects, labels};
    for (guint i = 0; i < code.count; i++) {
        g_ptr_array_add(effects, effects_of(graph, unit, start + i, start + i + 1));
        if (code.steps[i].type == STEP_LABEL)
            g_hash_table_insert(labels, (char *)code.steps[i].name, (void *)&code.steps[i]);
    }
    check_locals(&code, refusals);
}

void check_scripts(call_graph *graph, const code_unit *unit, GPtrArray *refusals) {
    for (guint i = 0, start = 0; i < unit->steps->len; i++) {
        if (unit_step_at(unit, i)->type == STEP_FUNCTION) start = i;
        if (unit_step_at(unit, i)->type == STEP_SCRIPT)
            check_function(graph, unit, start, refusals);
    }
}
