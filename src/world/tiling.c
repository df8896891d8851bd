#include "world/tiling.h"

#include "gfx/screen.h"

static bool is_within(int32_t value, int32_t low, int32_t high) {
    return value >= low && value <= high;
}

bool ph_tiling_is_valid(const ph_tiling *tiling) {
    return tiling->orientation <= PH_STAGGERED_COLUMNS && tiling->shifts_even <= 1 &&
           is_within(tiling->width, 1, PH_MAX_LEVEL_SIDE) &&
           is_within(tiling->height, 1, PH_MAX_LEVEL_SIDE) &&
           is_within(tiling->side, 0, PH_MAX_LEVEL_SIDE) &&
           is_within(tiling->x, -PH_MAX_MAP_REACH, PH_MAX_MAP_REACH) &&
           is_within(tiling->y, -PH_MAX_MAP_REACH, PH_MAX_MAP_REACH);
}

/* The length of a hexagon's level sides, and of its upright ones. One of the two is 0. */
static ph_point sides_of(const ph_tiling *tiling) {
    return (ph_point){tiling->orientation == PH_STAGGERED_COLUMNS ? tiling->side : 0,
                      tiling->orientation == PH_STAGGERED_ROWS ? tiling->side : 0};
}

ph_point ph_tiling_step(const ph_tiling *tiling) {
    ph_point sides = sides_of(tiling);
    return (ph_point){tiling->width + sides.x, tiling->height + sides.y};
}

ph_point ph_tiling_bevel(const ph_tiling *tiling) {
    if (tiling->orientation == PH_ORTHOGONAL) return (ph_point){0, 0};
    ph_point sides = sides_of(tiling);
    return (ph_point){(tiling->width - sides.x) / 2, (tiling->height - sides.y) / 2};
}

ph_point ph_tiling_slot(const ph_tiling *tiling, ph_point cell) {
    switch (tiling->orientation) {
    case PH_ISOMETRIC: return (ph_point){cell.x - cell.y, cell.x + cell.y};
    case PH_STAGGERED_ROWS:
        return (ph_point){2 * cell.x + ph_tiling_shift(tiling, cell.y & 1), cell.y};
    case PH_STAGGERED_COLUMNS:
        return (ph_point){cell.x, 2 * cell.y + ph_tiling_shift(tiling, cell.x & 1)};
    default: return (ph_point){2 * cell.x, 2 * cell.y};
    }
}

bool ph_tiling_covers(const ph_tiling *tiling, ph_point pixel) {
    /* From the middle of the pixel to the nearer edges of the box, in half pixels. */
    int64_t across = 2 * ph_min(pixel.x, tiling->width - 1 - pixel.x) + 1;
    int64_t down = 2 * ph_min(pixel.y, tiling->height - 1 - pixel.y) + 1;
    ph_point bevel = ph_tiling_bevel(tiling);
    return across > 0 && down > 0 &&
           across * bevel.y + down * bevel.x >= (int64_t)2 * bevel.x * bevel.y;
}

int32_t ph_tiling_half_at(const ph_tiling *tiling, ph_point pixel) {
    ph_point step = ph_tiling_step(tiling);
    pixel.x -= ph_divide_down(pixel.x, step.x) * step.x;
    pixel.y -= ph_divide_down(pixel.y, step.y) * step.y;
    return !ph_tiling_covers(tiling, pixel);
}

/* The slot, odd or even as `parity` says, whose step holds `pixel`. */
static int32_t slot_along(int32_t pixel, int32_t step, int32_t parity) {
    return 2 * ph_divide_down(pixel - (int32_t)ph_tiling_distance(parity, step), step) + parity;
}

ph_point ph_tiling_cell_at(const ph_tiling *tiling, ph_point pixel) {
    ph_point step = ph_tiling_step(tiling);
    pixel = (ph_point){pixel.x - tiling->x, pixel.y - tiling->y};
    int32_t even_left = (int32_t)ph_tiling_distance(ph_tiling_shift(tiling, 0), step.x);
    int32_t half = ph_tiling_half_at(tiling, (ph_point){pixel.x - even_left, pixel.y});
    int32_t across = slot_along(pixel.x, step.x, ph_tiling_shift(tiling, half));
    int32_t down = slot_along(pixel.y, step.y, half);
    int32_t column = ph_divide_down(across, 2), row = ph_divide_down(down, 2);
    switch (tiling->orientation) {
    case PH_ISOMETRIC: return (ph_point){row + column + half, row - column};
    case PH_STAGGERED_ROWS: return (ph_point){column, down};
    case PH_STAGGERED_COLUMNS: return (ph_point){across, row};
    default: return (ph_point){column, row};
    }
}
