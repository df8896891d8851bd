/* An actor's fields as lines of text. */
#ifndef PH_LIVE_DESCRIBE_H
#define PH_LIVE_DESCRIBE_H

#include <phosphor/actor.h>

typedef struct ph_description {
    /** Gets each field, such as "route[2]" and "12, 40.5"; `own` if the kind has declared it. */
    void (*line)(struct ph_description *self, const char *name, const char *value, bool own);
} ph_description;

/** Gives the kind's own fields, and then those of the engine's that are in use. */
void ph_describe_actor(ph_description *to, const ph_actor *actor);

#endif
