/* A picture cut into equal cells, as the description of a sheet or a font says. */
#ifndef TOOLS_IMPORT_PICTURE_GRID_H
#define TOOLS_IMPORT_PICTURE_GRID_H

#include "common/ini.h"
#include "import/picture/picture.h"

typedef struct picture_grid {
    int cell[2], margin[2], spacing[2]; /**< Across, then down. */
    int columns, rows;                  /**< At least 1. */
} picture_grid;

/** Reads the cell's size from `size_key` (the whole picture if absent), `margin` and `spacing`. */
bool grid_read(const ini_section *section, const char *size_key, const rgba_picture *picture,
               picture_grid *grid, GError **error);

/** Cell `index`, counting across and then down. */
picture_area grid_cell(const picture_grid *grid, int index);

/** Clears the colour that `transparent` gives, if it gives one. */
bool grid_apply_transparent(const ini_section *section, rgba_picture *picture, GError **error);

#endif
