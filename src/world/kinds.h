/* The game's kinds, sorted by name so that their numbers are the same on every target. */
#ifndef PH_WORLD_KINDS_H
#define PH_WORLD_KINDS_H

#include <phosphor/scene.h>

/** An actor's record is its ph_actor, a ph_body if its kind is a body or a solid, and its own
 * state. */
typedef struct ph_kind_layout {
    const ph_kind *kind;
    ph_id name;
    uint32_t layout_hash; /**< of its body and its own state */
    const ph_type *type;  /**< of its own state, or NULL */
    uint32_t body_at;     /**< 0 for none */
    uint32_t state_at, size;
    int32_t places; /**< How much of the pool each actor takes. */
    int32_t living;
    uint32_t first_at; /**< No living actor of the kind is before this offset in the pool. */
} ph_kind_layout;

extern ph_kind_layout *ph_kinds;
extern int ph_kind_count;

void ph_kinds_start(void);

/** The number of a kind that PH_KIND defined. */
int ph_kind_index(const ph_kind *kind);

/** The kind with this name, compared as ph_id_of does, or NULL. */
const ph_kind *ph_kind_named(const char *name);

/** The same, from that id. */
const ph_kind_layout *ph_kind_layout_named(ph_id name);

extern const ph_type ph_type_ph_body;

/** The actor's ph_body, or NULL if its kind is neither a body nor a solid. */
static inline ph_body *ph_actor_body(const ph_actor *actor) {
    uint32_t at = ph_kinds[actor->kind_index].body_at;
    return at ? (ph_body *)((uint8_t *)actor + at) : NULL;
}

/** Finds a field that a level may set, by a name compared as ph_id_of does: one of the kind's own,
 *  or else health, damage, layer, pierce, pose, scale, transparency, angle, flip_x, flip_y or
 * hidden. Gives its address and sets `field`, or gives NULL. */
void *ph_actor_field(ph_actor *actor, const char *name, const ph_field **field);

#endif
