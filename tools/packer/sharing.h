/* Decides what shares a palette, in 256 colours.
 *
 * Common art has the same slots everywhere. Each area adds its own: its level's, and the local
 * sprites that it needs. A palette's blend tables take 200 KB or more, and art that is painted for
 * two palettes is stored twice, so areas whose own colours fit together form a group with one. */
#ifndef TOOLS_PACKER_SHARING_H
#define TOOLS_PACKER_SHARING_H

#include "packer/areas.h"

/** Takes out of the areas' local sprites those that can be common at no cost to any other art. */
void sharing_make_common(area_list *list, const GPtrArray *assets, const GArray *literals);

/** Pointers to the sheets of the `assets` that are common. Free the array. */
GPtrArray *sharing_common_sheets(const area_list *list, const GPtrArray *assets);

/** Pointers to the sheets that an area adds, its level's first. Free the array. */
GPtrArray *sharing_own_sheets(const area *place);

/** An array of groups, each an array of pointers to areas. An area with no art is in none.
 *  `palette` is the common one; with `is_fixed`, nothing is ever added to it. */
GPtrArray *sharing_groups(const area_list *list, const color_tally *palette, bool is_fixed);

#endif
