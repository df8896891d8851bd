/* Checks the objects of levels against the kinds in the game's code. */
#ifndef TOOLS_PACKER_OBJECTS_H
#define TOOLS_PACKER_OBJECTS_H

#include "packer/code.h"
#include "packer/names.h"
#include "world/property.h"

/** NULL if the engine would take the value for that target, or else what it would have to be. */
const char *property_wanted(const ph_property_value *value, ph_property_target to);

/* Each of these gives NULL, or the rest of a sentence that starts "the object has". Free it. */
char *class_mistake(const game_code *code, const char *name);
char *property_mistake(const game_code *code, const code_kind *kind,
                       const ph_property_value *value);

typedef struct objects_job {
    const game_code *code;
    const name_table *names;
    bool is_draft;       /**< As in packer_request. */
    bool marks_reported; /**< The game need not report those classes again. */
    GPtrArray *mistakes, *warnings;
    GPtrArray *class_warnings; /**< A line for each class, which must not be grouped further. */
} objects_job;

/** Adds a mistake for each class that is not a kind, each property that is not its field, and each
 *  value that does not suit its field. A project with no C is for a game that is not at hand, and
 *  passes. A class's default that is no field gets only a warning. So, in a draft, do classes, and
 *  levels that are not `used`. */
void objects_check(const objects_job *job, const GPtrArray *assets, const GPtrArray *levels);

#endif
