/* Brings the actors of a level's objects into line with an edit of the level. */
#ifndef PH_LIVE_OBJECTS_H
#define PH_LIVE_OBJECTS_H

#include <phosphor/actor.h>

typedef struct ph_object_note {
    uint32_t id;
    uint32_t hash; /**< of all that its actor starts from */
    ph_handle spawned;
} ph_object_note;

typedef struct ph_level_notes {
    ph_level_id level; /**< 0 for none */
    uint32_t checksum;
    ph_object_note *objects; /**< By id. Free it. */
    uint32_t count;
} ph_level_notes;

/** Describes the open level. */
ph_level_notes ph_objects_note(void);

/** Whether this version's pack has that level just as it was. */
bool ph_objects_unchanged(const ph_level_notes *before);

/** Removes the actors of objects that have gone, and spawns those of new and changed ones. */
void ph_objects_follow(const ph_level_notes *before);

#endif
