#include "import/picture/grid.h"

#include "common/limits.h"

/* One number stands for both directions. */
static bool get_pair(const ini_section *section, const char *key, int low, int pair[2],
                     GError **error) {
    if (!ini_find(section, key)) return true;
    if (!ini_get_int(section, key, low, MAX_PICTURE_SIDE, pair, NULL))
        return ini_get_ints(section, key, low, MAX_PICTURE_SIDE, pair, 2, error);
    pair[1] = pair[0];
    return true;
}

bool grid_read(const ini_section *section, const char *size_key, const rgba_picture *picture,
               picture_grid *grid, GError **error) {
    *grid = (picture_grid){0};
    if (!get_pair(section, "margin", 0, grid->margin, error) ||
        !get_pair(section, "spacing", 0, grid->spacing, error))
        return false;
    grid->cell[0] = MAX(picture->width - 2 * grid->margin[0], 1);
    grid->cell[1] = MAX(picture->height - 2 * grid->margin[1], 1);
    if (!get_pair(section, size_key, 1, grid->cell, error)) return false;
    grid->columns =
        (picture->width - grid->margin[0] + grid->spacing[0]) / (grid->cell[0] + grid->spacing[0]);
    grid->rows =
        (picture->height - grid->margin[1] + grid->spacing[1]) / (grid->cell[1] + grid->spacing[1]);
    const ini_entry *size = ini_find(section, size_key);
    return (grid->columns > 0 && grid->rows > 0) ||
           mistake(error, section->file, size ? size->line : 0,
                   "no cell of %dx%d fits in the picture, which is %dx%d; check %s and margin",
                   grid->cell[0], grid->cell[1], picture->width, picture->height, size_key);
}

picture_area grid_cell(const picture_grid *grid, int index) {
    return (picture_area){
        grid->margin[0] + index % grid->columns * (grid->cell[0] + grid->spacing[0]),
        grid->margin[1] + index / grid->columns * (grid->cell[1] + grid->spacing[1]), grid->cell[0],
        grid->cell[1]};
}

bool grid_apply_transparent(const ini_section *section, rgba_picture *picture, GError **error) {
    uint32_t rgb = UINT32_MAX;
    if (!ini_get_color(section, "transparent", &rgb, error)) return false;
    if (rgb != UINT32_MAX) picture_key_out(picture, rgb);
    return true;
}
