/* What the packer learns from a game's C, which it reads as tokens without compiling it. */
#ifndef TOOLS_PACKER_CODE_H
#define TOOLS_PACKER_CODE_H

#include "common/mistake.h"

typedef struct game_code {
    bool found;                /**< Whether the project has any C. */
    bool kinds_in_macros;      /**< Some kinds' names are made by macros, and so are not known. */
    GPtrArray *kinds, *scenes; /**< Names, sorted. */
    GHashTable *fields; /**< From the name of each PH_FIELDS to a GPtrArray of its fields'. */
    GHashTable *shared_fields; /**< From a kind to the PH_FIELDS that its `.fields` names. */
    GHashTable *field_types;   /**< From "guard.speed" to "ph_fix". */
    GHashTable *field_counts;  /**< From "guard.route" to its count's first token; arrays only. */
    GHashTable *kind_sprites;  /**< From a kind to the word after its `.sprite =`. */
    GHashTable *sprites;       /**< The set of SPRITE_ names that it mentions. */
    GArray *colors;            /**< The 0xRRGGBB of each PH_RGB, in the order met. */
    GString *characters;       /**< Those past ASCII in its strings, as UTF-8. */
} game_code;

/** The paths of the game's .c files: those under `folder`, but for its tests, tools and builds. */
GPtrArray *code_sources(const char *folder, GPtrArray *mistakes);

/** Reads the .c and .h files under `folder`, but for its tests, tools and builds. With NULL the
 *  result is empty. */
game_code *code_scan(const char *folder, GPtrArray *mistakes);

void game_code_free(game_code *code);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(game_code, game_code_free)

#endif
