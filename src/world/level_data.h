/* The level that is in memory. All of it has been checked but the values of cells. Changed tiles
 * and animation are written into this copy, but it is not state: they follow from the state. */
#ifndef PH_WORLD_LEVEL_DATA_H
#define PH_WORLD_LEVEL_DATA_H

#include "pack/level_format.h"
#include "pack/pack.h"
#include "physics/tiles.h"

#include <phosphor/level.h>

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member */
#define PH_LEVEL_POINTER_(type, name) type *name;

typedef struct ph_level_data {
    ph_level_id id;               /**< 0, and every count too, if none is loaded. */
    const struct ph_scene *scene; /**< With no level, the scene whose art is loaded. */
    ph_level_header header;
    PH_LEVEL_TABLES(PH_LEVEL_POINTER_)
} ph_level_data;

/** Reserves memory for the largest level of `pack`, once drawing has started. False if it has none.
 */
bool ph_level_reserve(const ph_pack *pack);

/** Loads a level with its art and palette, or with 0 those of the current scene. False after
 * logging an error. */
bool ph_level_load(ph_level_id id);

/** Reads any level into `level`, for its properties alone. Gives the memory for the caller to
 *  release, or NULL after logging an error. */
void *ph_level_read_properties(ph_level_id id, ph_level_data *level);

/** Points the tables of `level` into its chunk. False if the chunk is not of their size. */
bool ph_level_find_tables(ph_level_data *level, uint8_t *bytes, uint32_t size);

/** Whether the pack has an asset with this id. */
bool ph_level_pack_has(ph_id id);

/** The property called `name` among these `properties` of `level`, or NULL. */
const ph_level_property *ph_level_property_in(const ph_level_data *level, ph_span properties,
                                              const char *name);

/** The same in the loaded level. */
const ph_level_property *ph_level_property_named(ph_span properties, const char *name);

/** The property's number in 48.16 fixed point. */
static inline int64_t ph_level_property_number(const ph_level_property *property) {
    return (int64_t)property->whole * PH_ONE + property->fraction;
}

#endif
