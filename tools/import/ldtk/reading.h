/* What the parts of the LDtk reader share. */
#ifndef TOOLS_IMPORT_LDTK_READING_H
#define TOOLS_IMPORT_LDTK_READING_H

#include "ldtk.h"
#include "level/model/geometry.h"
#include "level/model/tiles.h"

typedef struct ldtk_reading {
    ldtk_project *project;
    level_model *model;
    const json_t *level;
    GHashTable *ids;   /**< The id of each object, by its iid. */
    GHashTable *taken; /**< The set of those ids. */
    GHashTable *shown; /**< The tiles that entities show, by where they are in their pictures. */
    uint32_t tiles;    /**< How many the layers so far have. */
    bool is_sketch;    /**< The level has no art, so IntGrid values show in their colours. */
    int64_t pixels;    /**< of its tiles so far */
} ldtk_reading;

/* project.c */

/** The JSON of a project's or level's file, whose lines are then known; or NULL with `error`. */
json_t *ldtk_parse(ldtk_project *project, const char *path, GBytes *bytes, GError **error);

/** The definition whose uid is member `name` of `user`, or NULL. */
const json_t *ldtk_definition(const ldtk_project *project, const json_t *user, const char *name);

/** The picture that the project names as `written`, or NULL if that is empty. */
level_image *ldtk_image(ldtk_project *project, const char *written);

/** Where a layer or an entity of the level is. */
level_source ldtk_source_of(const ldtk_reading *in, const json_t *instance);

/** 0xFFRRGGBB from "#RRGGBB", or 0. */
uint32_t ldtk_color(const char *text);

/* description.c */

/** Fills in the project's lists, and checks that the project has each name in them. */
bool ldtk_describe(ldtk_project *project, ini_file *description, GError **error);

bool ldtk_lists(const ldtk_project *project, ldtk_list list, const char *name);

/** What the description says of a layer, a tag or an entity; or else what the name `solid` or
 *  `one_way` does. */
solidity ldtk_solidity(const ldtk_project *project, const char *name);

/** How solid a value is, from its definition and that of its IntGrid layer. */
solidity ldtk_value_solidity(const ldtk_project *project, const json_t *layer, const json_t *value);

/* tiles.c */

/** Gives a tile, auto or IntGrid layer its cells. Mistakes are kept in the model. */
void ldtk_read_tiles(ldtk_reading *in, const json_t *instance, level_layer *layer);

/* entities.c */

void ldtk_read_entities(ldtk_reading *in, const json_t *instance, level_layer *layer);

/** The level's own fields. */
GArray *ldtk_level_fields(ldtk_reading *in);

/** A property that holds a number. */
level_property ldtk_number(level_model *model, const char *name, double number);

/** A property that holds text, which is a number too if it reads as one. */
level_property ldtk_text(const char *name, const char *text);

#endif
