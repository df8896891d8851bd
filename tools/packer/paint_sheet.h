/* Makes one sheet into a sprite's chunk, in full colour or in the colours of a palette. */
#ifndef TOOLS_PACKER_PAINT_SHEET_H
#define TOOLS_PACKER_PAINT_SHEET_H

#include "packer/art.h"

/** The colours and opacities that sheets are mapped to. */
typedef struct color_map {
    color_tally *palette;
    encode_opacities opacities;
} color_map;

typedef struct color_changes {
    uint32_t colors, changed;
    int furthest; /**< in one channel */
    bool rounded_opacity, dithered;
} color_changes;

typedef struct painted_sheet {
    GBytes *chunk;
    color_changes changes;
} painted_sheet;

/** With a NULL `map`, in full colour. */
painted_sheet paint_sheet(const art_sheet *sheet, const color_map *map);

archive_describer painted_sheet_describe;

/** Adds a line to `warnings` for each way in which the file at `path` was changed. */
void paint_warn(color_changes changes, const char *path, const color_map *map, GPtrArray *warnings);

/** Adds the sheet's pixels to any `weights` by opacity, and gives whether any is translucent. */
bool paint_weigh_opacities(const art_sheet *sheet, uint64_t weights[PH_OPAQUE + 1]);

#endif
