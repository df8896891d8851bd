/* Field of view by symmetric shadowcasting. Each quarter of the view is swept outwards, a row at a
 * time, between two slopes. A wall narrows those slopes or splits the sector in two. An open cell
 * is seen if its middle is in the sector, and a wall if any of it is. */
#include "world/body_solids.h"

#include <phosphor/level.h>
#include <phosphor/pathfinding.h>

enum { LONGEST_RADIUS = 16000 }; /* so that a slope times a depth fits 32 bits */

static const char purpose[] = "a field of view";

typedef struct slope {
    int32_t across, depth;
} slope;

typedef struct sector {
    int32_t depth;
    slope first, last;
} sector;

typedef struct sight {
    ph_point eye, first_cell;
    int32_t radius;
    ph_rect area;  /* The cells of the level that are within the radius along both axes. */
    uint8_t *seen; /* for each of those */
    PH_ARRAY(sector) waiting;
} sight;

/* Gives whether the cell is a wall, and marks it as seen if it is one or if `centered`. */
static bool look_at(sight *self, ph_point offset, bool centered) {
    int32_t x = self->eye.x + offset.x - self->area.x, y = self->eye.y + offset.y - self->area.y;
    if (x < 0 || y < 0 || x >= self->area.width || y >= self->area.height) return true;
    ph_bounds cell = ph_navigation_cell_bounds(self->area.x + x - self->first_cell.x,
                                               self->area.y + y - self->first_cell.y);
    bool is_wall = ph_terrain_overlaps(ph_solids_terrain(), &cell, false);
    if (offset.x * offset.x + offset.y * offset.y <= self->radius * (self->radius + 1))
        self->seen[y * self->area.width + x] |= is_wall || centered;
    return is_wall;
}

/* The cell that a slope crosses at `depth`. On the border of two, it is the later. */
static int32_t cell_crossed(int32_t across, int32_t per_depth, int32_t depth) {
    int32_t halves = 2 * across * depth + per_depth;
    return (halves < 0 ? halves - (2 * per_depth - 1) : halves) / (2 * per_depth);
}

static void sweep_row(sight *self, sector row, ph_point out) {
    int32_t first = cell_crossed(row.first.across, row.first.depth, row.depth);
    int32_t last = -cell_crossed(-row.last.across, row.last.depth, row.depth);
    bool was_wall = true;
    for (int32_t i = first; i <= last; i++) {
        bool centered = i * row.first.depth >= row.first.across * row.depth &&
                        i * row.last.depth <= row.last.across * row.depth;
        ph_point offset = {out.x ? out.x * row.depth : i, out.y ? out.y * row.depth : i};
        bool is_wall = look_at(self, offset, centered);
        slope edge = {2 * i - 1, 2 * row.depth};
        if (was_wall && !is_wall && i > first) row.first = edge;
        if (!was_wall && is_wall)
            *PH_ARRAY_PUSH(&self->waiting, purpose) = (sector){row.depth + 1, row.first, edge};
        was_wall = is_wall;
    }
    row.depth++;
    if (!was_wall) *PH_ARRAY_PUSH(&self->waiting, purpose) = row;
}

static void sweep_quarter(sight *self, ph_point out) {
    *PH_ARRAY_PUSH(&self->waiting, purpose) = (sector){1, {-1, 1}, {1, 1}};
    while (self->waiting.count) {
        sector row = self->waiting.items[--self->waiting.count];
        if (row.depth <= self->radius) sweep_row(self, row, out);
    }
}

/* The first cell of a map that is infinite need not be numbered 0, 0. */
static void keep_in_level(sight *self, ph_point grid) {
    ph_point first = self->first_cell = ph_cell_at((ph_vec2){0, 0});
    ph_rect all = self->area;
    self->area.x = ph_max(all.x, first.x);
    self->area.y = ph_max(all.y, first.y);
    self->area.width = ph_min(all.x + all.width, first.x + grid.x) - self->area.x;
    self->area.height = ph_min(all.y + all.height, first.y + grid.y) - self->area.y;
}

static void cast_shadows(sight *self) {
    look_at(self, (ph_point){0, 0}, true);
    for (int32_t way = -1; way <= 1; way += 2) {
        sweep_quarter(self, (ph_point){way, 0});
        sweep_quarter(self, (ph_point){0, way});
    }
    PH_ARRAY_RELEASE(&self->waiting);
}

static bool is_in_level(ph_vec2 point) {
    ph_vec2 size = ph_level_size();
    return point.x >= 0 && point.y >= 0 && point.x < size.x && point.y < size.y;
}

/* Diamonds and hexagons have no rows to sweep. One is seen if a ray towards its middle gets to it.
 */
static void cast_rays(sight *self) {
    ph_vec2 eye = ph_cell_center(self->eye), size = ph_level_tile_size();
    for (int32_t i = 0; i < self->area.width * self->area.height; i++) {
        ph_point cell = {self->area.x + i % self->area.width, self->area.y + i / self->area.width};
        ph_vec2 middle = ph_cell_center(cell);
        if (!is_in_level(middle) || !ph_level_tile_at(NULL, middle)) continue;
        ph_vec2 gap = {ph_div(middle.x - eye.x, size.x), ph_div(middle.y - eye.y, size.y)};
        if (ph_floor(ph_vec_length(gap)) > self->radius) continue;
        ph_ray_end end;
        ph_terrain_ray(ph_solids_terrain(), eye, middle, true, &end);
        ph_point reached = ph_cell_at(ph_vec_sub(end.point, ph_vec_scale(end.normal, PH_ONE / 2)));
        self->seen[i] = reached.x == cell.x && reached.y == cell.y;
    }
}

void ph_field_of_view(ph_vec2 from, int radius, void (*see)(int column, int row)) {
    PH_REQUIRE(see, "ph_field_of_view needs a function to call for each cell");
    if (!is_in_level(from) || radius < 0) return;
    ph_point eye = ph_cell_at(from), grid = ph_navigation_grid();
    sight self = {eye, .radius = ph_min(ph_min(radius, LONGEST_RADIUS), grid.x + grid.y)};
    bool is_square = ph_world.level.header.tiling.orientation == PH_ORTHOGONAL;
    int32_t reach = is_square ? self.radius : 2 * self.radius + 2;
    self.area = (ph_rect){eye.x - reach, eye.y - reach, 2 * reach + 1, 2 * reach + 1};
    if (is_square) keep_in_level(&self, grid);
    self.seen = ph_reserve((size_t)self.area.width * (size_t)self.area.height, purpose);
    (is_square ? cast_shadows : cast_rays)(&self);
    /* Only now, since `see` may change the level. */
    for (int32_t y = 0; y < self.area.height; y++)
        for (int32_t x = 0; x < self.area.width; x++)
            if (self.seen[y * self.area.width + x]) see(self.area.x + x, self.area.y + y);
    ph_release(self.seen);
}
