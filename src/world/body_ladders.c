#include "world/body_ladders.h"

#include "physics/figure.h"
#include "world/body_solids.h"
#include "world/level.h"

static ph_ladder_tops *const tops = &ph_world.ladder_tops;

static bool is_ladder(const ph_tiles *grid, int32_t column, int32_t row) {
    ph_vec2 middle = {ph_fix_saturated((int64_t)((2 * column + 1) * grid->tile_width) * PH_ONE / 2),
                      ph_fix_saturated((int64_t)((2 * row + 1) * grid->tile_height) * PH_ONE / 2)};
    return ph_level_touches_class(tops->class_name, middle, (ph_vec2){1, 1});
}

static ph_tile_cell top_at(const ph_tiles *grid, int32_t column, int32_t row) {
    return (ph_tile_cell){&tops->block,
                          is_ladder(grid, column, row) && !is_ladder(grid, column, row - 1)};
}

const ph_terrain *ph_ladders_added(const ph_terrain *terrain, const ph_actor *actor) {
    if (!ph_level_current()) return terrain;
    ph_point grid = ph_navigation_grid();
    int32_t width = ph_navigation_cell_size().x, height = ph_navigation_cell_size().y;
    *tops = (ph_ladder_tops){
        .class_name = ph_actor_info(actor)->ladder,
        .block = {0, 0, (uint16_t)width, 1, .one_way = 1},
        .tiles = {0, 0, grid.x, grid.y, width, height, top_at, .next = terrain->tiles},
        .terrain = *terrain};
    tops->terrain.tiles = &tops->tiles;
    return &tops->terrain;
}

static ph_fix middle_of(ph_bounds box) {
    return box.left + (box.right - box.left) / 2;
}

static bool has_ladder(const ph_actor *actor, ph_fix x, ph_fix top, ph_fix height) {
    return ph_actor_info(actor)->ladder &&
           ph_level_touches_class(ph_actor_info(actor)->ladder, (ph_vec2){x, top},
                                  (ph_vec2){1, height});
}

bool ph_ladder_leads(const ph_actor *actor, bool down) {
    ph_bounds box = ph_body_box_at(ph_actor_body(actor)->box, actor->pos);
    return down ? has_ladder(actor, middle_of(box), box.bottom, 1)
                : has_ladder(actor, middle_of(box), box.top, box.bottom - box.top);
}

ph_vec2 ph_ladder_motion(const ph_actor *actor, const ph_mover *mover, ph_vec2 motion) {
    ph_fix x = middle_of(mover->box),
           feet = ph_fix_saturated((int64_t)mover->box.bottom + motion.y);
    mover->body->dropping = motion.y > 0 && has_ladder(actor, x, feet, 1);
    mover->body->drop_line = feet;
    if (motion.x || !motion.y || !ph_level_current()) return motion;
    int32_t width = ph_world.level.header.tile_width;
    ph_fix off = width * (PH_ONE / 2) - (ph_floor(x) % width * PH_ONE + (x & (PH_ONE - 1)));
    return (ph_vec2){ph_clamp(off, -ph_abs(motion.y), ph_abs(motion.y)), motion.y};
}
