/* Shares out the 240 slots for art. Palettes are tallies, as reduce.h describes.
 *
 * Shared art keeps its slots in every level. Each level adds its tiles and then its backdrops, and
 * whatever is left goes to the colours that translucency makes.
 */
#ifndef TOOLS_PACKER_PALETTE_H
#define TOOLS_PACKER_PALETTE_H

#include "packer/asset.h"

/** The engine's colours alone. */
color_tally *palette_new(void);

/** The engine's colours and those in a picture or a .gpl, .pal or .hex file; NULL with `error`. */
color_tally *palette_load(const char *path, GError **error);

/** The palette that all levels share: the colours of the `assets` that are not levels, and as many
 * of the 0xRRGGBB `literals` as fit. If all the levels' colours fit too, it has those. */
color_tally *palette_share(const GPtrArray *assets, const GArray *literals, work_cache *cache);

/** Adds as many of the `literals` as fit while `reserved` slots stay free. */
void palette_add_literals(color_tally *palette, const GArray *literals, int reserved);

/** Adds a level's own colours. */
void palette_add_level(color_tally *palette, const asset *level, work_cache *cache);

/** Fills the free slots with blends of the translucent colours of `sheets`, an array of art_sheet
 *  pointers, over the commonest opaque ones. */
void palette_add_blends(color_tally *palette, const GPtrArray *sheets, work_cache *cache);

#endif
