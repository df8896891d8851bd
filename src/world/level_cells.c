/* Between the map's columns and rows, and places in the level. */
#include "base/log.h"
#include "world/level.h"
#include "world/tiling.h"

static const ph_tiling *const tiling = &ph_world.level.header.tiling;

ph_point ph_cell_at(ph_vec2 point) {
    PH_REQUIRE(ph_level_current(), "ph_cell_at needs a level; open one first");
    if (!ph_level_current()) return (ph_point){0, 0};
    return ph_tiling_cell_at(tiling, (ph_point){ph_floor(point.x), ph_floor(point.y)});
}

static ph_fix middle_of(int32_t origin, int32_t slot, int32_t step, int32_t size) {
    return ph_fix_narrow((2 * (origin + ph_tiling_distance(slot, step)) + size) * (PH_ONE / 2),
                         "ph_cell_center");
}

ph_vec2 ph_cell_center(ph_point cell) {
    PH_REQUIRE(ph_level_current(), "ph_cell_center needs a level; open one first");
    cell = (ph_point){ph_clamp(cell.x, -PH_MAX_MAP_REACH, PH_MAX_MAP_REACH),
                      ph_clamp(cell.y, -PH_MAX_MAP_REACH, PH_MAX_MAP_REACH)};
    ph_point slot = ph_tiling_slot(tiling, cell), step = ph_tiling_step(tiling);
    return (ph_vec2){middle_of(tiling->x, slot.x, step.x, tiling->width),
                     middle_of(tiling->y, slot.y, step.y, tiling->height)};
}
