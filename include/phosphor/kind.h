/* A kind is a sort of actor: what it starts with, and the hooks that make it act.
 *
 *     PH_FIELDS(spikey, (int32_t, bounces));
 *     PH_KIND(spikey, .sprite = SPRITE_SPIKEY, .health = 3, .group = ENEMIES, .tick = drift);
 *
 * That defines `spikey_kind`, which "assets.h" declares for every other file. Each actor of the
 * kind gets its own zeroed `spikey`, if there is a PH_FIELDS of that name.
 *
 * On each tick, for each actor from the oldest: `script`, `tick`, the animation and its `event`.
 * Then all move by `vel`, and then come `leave`, `enter` and damage (the earliest touch first),
 * and `stay`. Last come `died` and `start`.
 */
#ifndef PHOSPHOR_KIND_H
#define PHOSPHOR_KIND_H

#include "actor.h"
#include "body.h"
#include "color.h"
#include "light.h"

/** A blow that is about to land. A `hurt` hook may change `damage` and `blocked`. */
typedef struct ph_hit {
    ph_actor *by;      /**< or NULL */
    ph_shape_id shape; /**< The name of the shape that it struck first. */
    int32_t damage;
    bool blocked; /**< The blow does no damage, and ends a projectile whatever its pierce. */
} ph_hit;

/** The ranges for one pose. With no `left`, the actor shows `right` mirrored. */
PH_STRUCT_(ph_pose, (ph_anim_id, right), (ph_anim_id, left));

/** A list for a kind's `shapes` or `poses`. */
#define PH_SHAPES(...) PH_LIST_(ph_shape, __VA_ARGS__)
#define PH_POSES(...) PH_LIST_(ph_pose, __VA_ARGS__)
#define PH_LIST_(type, ...)                                                                        \
    { (const type[]){__VA_ARGS__}, PH_COUNT(((const type[]){__VA_ARGS__})) }

struct ph_kind {
    const char *name;
    const ph_type *own_fields;
    const ph_type *fields; /**< PH_TYPE(name), for a struct that several kinds share. */

    /* What each actor starts with; see ph_actor. */
    ph_sprite_id sprite;
    ph_anim_id anim;
    ph_vec2 vel;
    int32_t health, damage;
    uint32_t group, mask, hurts;
    int8_t layer;
    uint8_t pierce;

    /** About the actor's position. With none, it has those of its sprite's current frame, or else
     *  its body's box, or else a box of the sprite's size. */
    struct {
        const ph_shape *list;
        int count;
    } shapes;

    /** The range to play for each value of the actor's `pose`, by the way that it faces. */
    struct {
        const ph_pose *list;
        int count;
    } poses;

    ph_body_def body;   /**< Has it move through the level as body.h describes. */
    ph_solid_def solid; /**< Has it stop, carry and push bodies. */

    /** It dies when it has hit `pierce` + 1 different targets, and is removed when it flies out of
     *  the level, or with none the view. Any other actor does its damage once for each touch. */
    bool projectile;
    ph_fix pierce_loss;  /**< The share of its damage that it loses with each hit... */
    ph_fix pierce_floor; /**< ...down to this share, and to 1. */

    bool stopped_by_walls; /**< It dies where it meets a solid tile or actor. */

    int32_t lifetime;    /**< It dies at this age, in ticks; 0 for never. */
    bool ends_with_anim; /**< It dies when its animation has played once, as an explosion does. */
    ph_color flash;      /**< 0 for white */
    ph_blend blend;      /**< How its sprite mixes with what is under it. */

    ph_light light; /**< It shines in a scene that has an ambient colour, unless it is hidden. */
    bool unlit;     /**< There it is drawn as bright as its art, in front of all that is lit. */

    void (*start)(ph_actor *self); /**< Once, at the end of the tick that spawned it. */
    void (*script)(ph_actor *self);
    void (*tick)(ph_actor *self);
    void (*event)(ph_actor *self, ph_event_id event);

    /* For actors whose group is in this one's mask. In `leave`, `other` may be dead. */
    void (*enter)(ph_actor *self, ph_actor *other);
    void (*stay)(ph_actor *self, ph_actor *other);
    void (*leave)(ph_actor *self, ph_actor *other);

    void (*hurt)(ph_actor *self, ph_hit *hit);
    void (*died)(ph_actor *self);

    /** Changes one of its shapes, which is about its position, each time that it is used: to
     *  stretch a laser, or with PH_NO_FORM to switch it off. It must change nothing else. */
    void (*shape)(const ph_actor *self, ph_shape *shape);

    /** Draws it in place of its sprite. (x, y) is its position, between ticks. */
    void (*draw)(const ph_actor *self, int x, int y);

    /** Adds lights with ph_light_draw, besides its `light`, if the scene is lit. */
    void (*draw_lights)(const ph_actor *self, int x, int y);
};

/** Defines `name_kind` from the fields of ph_kind, and makes it known to the engine. */
#define PH_KIND(kind_name, ...)                                                                    \
    PH_DEFINE_(ph_kind, kind_name##_kind, kind_name, ph_register_kind_, __VA_ARGS__)

typedef struct ph_registration {
    const void *definition;
    struct ph_registration *next;
} ph_registration;

void ph_register_kind_(ph_registration *registration);

/* The table's declaration stays empty unless a PH_FIELDS of the same name fills it. */
#define PH_DEFINE_(type, variable, own_name, enrol, ...)                                           \
    static const ph_type ph_type_##own_name;                                                       \
    extern const type variable;                                                                    \
    __attribute__((constructor)) static void ph_enrol_##variable(void) {                           \
        static ph_registration ph_registration_of = {&(variable), NULL};                           \
        enrol(&ph_registration_of);                                                                \
    }                                                                                              \
    const type variable = {.name = #own_name, .own_fields = &ph_type_##own_name, __VA_ARGS__}

#endif
