/* The game's kinds, and the layout of their actors' records. */
#ifndef PH_WORLD_KINDS_H
#define PH_WORLD_KINDS_H

#include "world/world.h"

/** Fills in ph_world.kinds from the registry. False, with an error logged, if a kind is wrong. */
bool ph_kinds_start(void);

/** What the kinds that have living actors need, so that a tick can skip the rest. */
typedef struct ph_in_play {
    bool bodies, stopped_by_walls;
    uint32_t kept_from; /**< The groups that any body keeps from. */
} ph_in_play;

ph_in_play ph_kinds_in_play(void);

/** What the engine knows of a kind that PH_KIND defined. */
ph_kind_info *ph_kind_info_of(const ph_kind *kind);

/** The kind whose name has this id, or NULL. */
ph_kind_info *ph_kind_info_named(ph_id name);

/** The kind with this name, compared as ph_id_of does, or NULL. */
const ph_kind *ph_kind_named(const char *name);

static inline ph_kind_info *ph_actor_info(const ph_actor *actor) {
    return &ph_world.kinds.items[actor->kind_index];
}

/** ph_kind_of, without its check. */
static inline const ph_kind *ph_actor_kind(const ph_actor *actor) {
    return ph_actor_info(actor)->kind;
}

static inline bool ph_kind_is_body(const ph_kind *kind) {
    return kind->body.box.form != PH_NO_FORM;
}

static inline bool ph_kind_is_solid(const ph_kind *kind) {
    return kind->solid.box.form != PH_NO_FORM;
}

/** Whether `box` is a box with a width and a height. */
static inline bool ph_body_box_valid(const ph_shape *box) {
    return box->form == PH_BOX && box->b.x > 0 && box->b.y > 0;
}

/** The actor's ph_body, or NULL if its kind is neither a body nor a solid. */
static inline ph_body *ph_actor_body(const ph_actor *actor) {
    uint32_t at = ph_actor_info(actor)->body_at;
    return at ? (ph_body *)((uint8_t *)actor + at) : NULL;
}

/** The fields that the actor's kind declares. */
static inline void *ph_actor_fields(const ph_actor *actor) {
    return (uint8_t *)actor + ph_actor_info(actor)->fields_at;
}

#endif
