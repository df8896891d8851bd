/* What a game offers its levels: kinds, their sprites and typed fields, and the names of assets.
 * It comes from the packer's scan of the C, so the game need not compile. */
#ifndef TOOLS_EDITOR_MODEL_CATALOG_H
#define TOOLS_EDITOR_MODEL_CATALOG_H

#include "import/picture/picture.h"
#include "level/model/model.h"
#include "packer/code.h"

typedef enum field_sort {
    FIELD_TEXT,
    FIELD_FLAG,
    FIELD_WHOLE,
    FIELD_NUMBER,
    FIELD_COLOR,
    FIELD_OBJECT,
    FIELD_ASSET,
    FIELD_OTHER, /**< It takes parts, as in "route.2". */
} field_sort;

typedef struct field_entry {
    const char *name, *type; /**< The type is as in the C. */
    field_sort sort;
    bool stock;           /**< Every actor has it. */
    const ph_type *table; /**< NULL for text and numbers that fill no field. */
    uint32_t count;
    double least, most; /**< Of a number that fills no field. */
    const char *hint;   /**< What to type, such as "a number of seconds". */
    const char *prefix; /**< Of an asset's id, such as "SPRITE". */
} field_entry;

typedef struct kind_entry {
    const char *name;
    const char *sprite, *anim; /**< Such as "SPRITE_BAT" and "ANIM_FLY", or NULL. */
    rgba_picture *picture;     /**< What shows of the first frame that it plays, or NULL. */
    int pivot_x, pivot_y;
    GArray *fields; /**< field_entry */
} kind_entry;

typedef struct catalog {
    bool complete;    /**< Whether a class or property that is not here is a mistake. */
    GArray *kinds;    /**< kind_entry, by name */
    GPtrArray *files; /**< The paths under assets/. */
    int screen_width, screen_height;
    game_code *code;
    GHashTable *ids; /**< Those that the files may have. */
} catalog;

/** With NULL it is empty. */
catalog *catalog_load(const char *project);
void catalog_free(catalog *game);

/** Names match as the engine matches them. NULL if there is none. */
const kind_entry *catalog_kind(const catalog *game, const char *name);
const field_entry *catalog_field(const kind_entry *kind, const char *name);

/** The names that a field of this `prefix` can take. Free the array. */
GPtrArray *catalog_assets(const catalog *game, const char *prefix);

/** A field for a property that no kind declares, by Tiled's name for its type. */
field_entry field_of_tiled_type(const char *name, const char *type);

/** Tiled's name for the type of the field's property. */
const char *field_tiled_type(const field_entry *field);

/** Whether the game will take `text` for the field. Any id counts as that of an object. */
bool field_takes(const catalog *game, const field_entry *field, const char *text);

/** What `phosphor check` would say of an object's class or property, or NULL. Free it. `other` is
 * the object whose id is the property's number, or NULL. */
char *catalog_class_mistake(const catalog *game, const char *name);
char *catalog_property_mistake(const catalog *game, const kind_entry *kind,
                               const level_property *property, const level_object *other);

/** What was typed, as a file should spell it; NULL if the game would not take it. Blank text gives
 *  an empty one. Free it. */
char *field_cleaned(const catalog *game, const field_entry *field, const char *typed);

#endif
