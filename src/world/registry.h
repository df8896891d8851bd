/* What the game has defined. PH_KIND, PH_SCENE and PH_GAME add to this before main() runs. */
#ifndef PH_WORLD_REGISTRY_H
#define PH_WORLD_REGISTRY_H

#include <phosphor/scene.h>

/** The lists are sorted by name, since linkers differ in the order of constructors. */
typedef struct ph_definitions {
    ph_registration *kinds, *scenes;
    const ph_game *game;                    /**< Never NULL: without PH_GAME, it is all defaults. */
    const ph_wait_site_ *waits, *waits_end; /**< Only under `phosphor run`. */
} ph_definitions;

extern ph_definitions ph_registry;

/** Empties it, for another version of the game to fill. */
void ph_registry_clear(void);

int ph_registered_count(const ph_registration *list);

/** A definition's `own_fields`, or NULL if no PH_FIELDS has filled them in. */
static inline const ph_type *ph_own_fields(const ph_type *fields) {
    return fields && fields->name ? fields : NULL;
}

#endif
