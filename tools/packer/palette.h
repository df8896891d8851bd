/* Shares out the 240 slots for art. Palettes are tallies, as reduce.h describes.
 *
 * Common art keeps its slots everywhere. Each area adds its tiles and sprites and then its
 * backdrops, and whatever is left goes to the colours that translucency makes.
 */
#ifndef TOOLS_PACKER_PALETTE_H
#define TOOLS_PACKER_PALETTE_H

#include "packer/asset.h"

enum {
    PALETTE_SIZE = PH_SLOTS - 1,
    PALETTE_BACKDROP_SLOTS = 64, /**< A backdrop with as many colours gets at least these. */
    PALETTE_TOO_MANY = 1024,     /**< Planning needs no count of colours past this. */
};

/** The engine's colours alone. */
color_tally *palette_new(void);

/** The engine's colours and those in a picture or a .gpl, .pal or .hex file; NULL with `error`. */
color_tally *palette_load(const char *path, GError **error);

/** The palette that all areas share: the colours of the `common` sheets, and as many of the
 *  0xRRGGBB `literals` as fit. `areas` has an array of sheets for each. If all their colours fit
 *  too, it has those. */
color_tally *palette_share(const GPtrArray *common, const GPtrArray *areas, const GArray *literals,
                           work_cache *cache);

/** Adds as many of the `literals` as fit while `reserved` slots stay free. */
void palette_add_literals(color_tally *palette, const GArray *literals, int reserved);

/** Adds the colours of an area's own sheets. */
void palette_add_own(color_tally *palette, const GPtrArray *sheets, work_cache *cache);

/** Gives most of the free slots to the commonest colours of `sheets` as they look in each of the
 *  `ambients`, with white light or one of the `lights` on them. With no ambients it adds nothing.
 */
void palette_add_shades(color_tally *palette, const GPtrArray *sheets, const color_tally *ambients,
                        const color_tally *lights, work_cache *cache);

/** Gives half of the free slots to what the commonest colours of `sheets`, and the `literals`, make
 *  of each other in blend modes. `modes` has the bit 1 << N for each ph_blend N. */
void palette_add_modes(color_tally *palette, const GPtrArray *sheets, const GArray *literals,
                       unsigned modes, work_cache *cache);

/** Fills the free slots with blends of the translucent colours of `sheets`, an array of art_sheet
 *  pointers, over the commonest opaque ones. */
void palette_add_blends(color_tally *palette, const GPtrArray *sheets, work_cache *cache);

#endif
