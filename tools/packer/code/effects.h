/* What a run of steps reads and writes, through every function that it calls in any file. */
#ifndef TOOLS_PACKER_CODE_EFFECTS_H
#define TOOLS_PACKER_CODE_EFFECTS_H

#include "packer/code/unit.h"

typedef struct effect {
    step_type type; /**< STEP_READ, STEP_WRITE or STEP_ADD */
    const char *place;
} effect;

typedef struct call_graph call_graph;

/** The functions of all of a game's units, which must outlast it. */
call_graph *call_graph_new(const GPtrArray *units);
void call_graph_free(call_graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(call_graph, call_graph_free)

/** The effects of the steps from `first` up to `end`, in order. Each comes once, and a read of what
 *  an earlier one has written is left out. Free the array. */
GArray *effects_of(call_graph *graph, const code_unit *unit, guint first, guint end);

/** The index of the step after the last of the function that step `index` is in. */
guint function_end(const code_unit *unit, guint index);

/** order.c: refuses operands whose order matters, where C leaves that to the compiler. */
void check_order(call_graph *graph, const code_unit *unit, GPtrArray *refusals);

/** scripts.c: refuses a local variable whose value a script needs after a wait. */
void check_scripts(call_graph *graph, const code_unit *unit, GPtrArray *refusals);

#endif
