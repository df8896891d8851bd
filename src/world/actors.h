/* The pool of actors, in order of age. An actor that ends stays in it until ph_actors_sweep, so
 * pointers last for a tick.
 *
 * A handle is a serial number, and its low bits are its slot in a table. A new actor gets the next
 * number whose slot is free, so finding an actor by its handle never has to search.
 */
#ifndef PH_WORLD_ACTORS_H
#define PH_WORLD_ACTORS_H

#include "world/kinds.h"

/** An actor's stage_of_life. */
enum { PH_ACTOR_ENDED, PH_ACTOR_NEW, PH_ACTOR_STARTED };

enum { PH_MAX_ACTORS_AT_ONCE = 1000000, PH_FIRST_HANDLE_SLOTS = 64, PH_MAX_HANDLE_DOUBLINGS = 15 };

/** It comes after every actor's index. */
enum { PH_NO_INDEX = INT32_MAX };

static inline ph_actor *ph_actor_at(int32_t index) {
    return ph_world.actors.by_age.items[index];
}

/** The slot of `handle`, which it shares with other handles that have the same low bits. */
static inline ph_actor **ph_handle_slot(ph_handle handle) {
    return &ph_world.actors.by_handle
                .items[handle & (uint32_t)(ph_world.actors.by_handle.count - 1)];
}

/** Runs the statement that follows for every actor, ended and new ones too, and for those that it
 *  spawns. The outer loop only declares the variable. */
#define PH_EACH_RECORD(name)                                                                       \
    for (ph_actor * (name), **name##_once_ = &(name); name##_once_; name##_once_ = NULL)           \
        for (int32_t name##_at_ = 0; name##_at_ < ph_world.actors.by_age.count &&                  \
                                     ((name) = ph_actor_at(name##_at_), true);                     \
             name##_at_++)

/** The actor that `handle` names, even if it has ended; NULL once it is swept. */
ph_actor *ph_actor_record(ph_handle handle);

/** Runs the `died` and `start` hooks that are due, and those that they make due. True if any actor
 *  has ended since the last call. */
bool ph_actors_run_due_hooks(void);

/** Takes the actors that have ended out of the pool. True if there were any. */
bool ph_actors_sweep(void);

/* For replacing the state */

/** Empties the pool, and sizes the table of handles as the state says. */
void ph_actors_clear(void);

/** A record as the kind's actors start, which is not in the pool yet. */
ph_actor *ph_actor_create(ph_kind_info *info, ph_vec2 pos);

/** Adds an actor to the pool as its youngest. False if its handle is 0 or the slot is taken. */
bool ph_actor_add(ph_actor *actor);

/** Gives an actor another handle, if that one's slot is free. */
void ph_actor_set_handle(ph_actor *actor, ph_handle handle);

/** Whether the engine can work with the values of an actor that has been read from a file. */
bool ph_actor_valid(const ph_actor *actor);

#endif
