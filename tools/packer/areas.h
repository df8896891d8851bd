/* An area is a level, or a scene while it has no level open. Each can have a palette of its own, in
 * which a sprite needs slots only if it may be drawn there.
 *
 * The packer follows the game's C from each scene to the kinds and sprites that it can reach, and a
 * level's objects to theirs. A level also needs the sprites of each scene that may open it. The
 * [sprites] section of game.ini overrules that. A sprite that is drawn where it was not expected
 * still shows, in the nearest of the colours that all areas share. */
#ifndef TOOLS_PACKER_AREAS_H
#define TOOLS_PACKER_AREAS_H

#include "common/ini.h"
#include "packer/code.h"
#include "packer/names.h"

typedef struct area {
    asset *level;        /**< NULL for a scene. */
    char *spelling;      /**< Of the id that its art and palette have. */
    GHashTable *sprites; /**< The set of the local sprites that it needs. */
} area;

typedef struct area_list {
    GArray *areas;     /**< of area */
    GHashTable *local; /**< The set of sprites that are needed only where `sprites` says. */
} area_list;

/** `settings` is game.ini, or NULL. A wrong line of its [sprites] adds to `mistakes`. */
area_list *areas_find(const GPtrArray *assets, const game_code *code, name_table *names,
                      const ini_file *settings, GPtrArray *mistakes);

/** Leaves no sprite local. */
void areas_make_all_common(area_list *list);

void area_list_free(area_list *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(area_list, area_list_free)

static inline area *area_at(const area_list *list, guint index) {
    return &g_array_index(list->areas, area, index);
}

#endif
