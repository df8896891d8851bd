#include "world/navigation.h"

#include "world/body_solids.h"
#include "world/level.h"

static const char purpose[] = "finding paths";
static ph_navigation *const navigation = &ph_world.navigation;
static const ph_level_data *const loaded = &ph_world.level;

ph_point ph_navigation_cell_size(void) {
    const ph_tiling *tiling = &loaded->header.tiling;
    if (tiling->orientation == PH_ORTHOGONAL) return (ph_point){tiling->width, tiling->height};
    int32_t side = ph_max(ph_min(tiling->width, tiling->height) / 4, 1);
    return (ph_point){side, side};
}

ph_point ph_navigation_grid(void) {
    ph_point size = ph_navigation_cell_size();
    return (ph_point){(loaded->header.width - 1) / size.x + 1,
                      (loaded->header.height - 1) / size.y + 1};
}

ph_bounds ph_navigation_cell_bounds(int32_t column, int32_t row) {
    ph_point size = ph_navigation_cell_size(), corner = {column * size.x, row * size.y};
    return (ph_bounds){corner.x * PH_ONE, corner.y * PH_ONE,
                       ph_min(corner.x + size.x, loaded->header.width) * PH_ONE,
                       ph_min(corner.y + size.y, loaded->header.height) * PH_ONE};
}

/* Once many have changed, it is as quick to look at them all. */
void ph_navigation_note_tile(uint32_t cell) {
    if (!navigation->follows_level) return;
    *PH_ARRAY_PUSH(&navigation->changed_tiles, purpose) = cell;
    navigation->follows_level =
        navigation->changed_tiles.count < navigation->cells.width * navigation->cells.height / 2;
}

static void note_obstacle(void *blocked, const ph_obstacle *obstacle) {
    const ph_actor *actor = obstacle->id ? ph_actor_of(obstacle->id) : NULL;
    *(bool *)blocked |= !obstacle->id || (actor && !ph_kind_is_body(ph_actor_kind(actor)));
}

static bool is_under_new_solid(int32_t x, int32_t y) {
    for (int32_t i = 0; i < navigation->new_solids.count; i++) {
        ph_rect under = navigation->new_solids.items[i];
        if (x >= under.x && x < under.x + under.width && y >= under.y && y < under.y + under.height)
            return true;
    }
    return false;
}

static void look_at(ph_rect area) {
    const ph_terrain *terrain = ph_solids_terrain();
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            ph_bounds cell = ph_navigation_cell_bounds(x, y);
            bool blocked = is_under_new_solid(x, y);
            ph_terrain_visit(terrain, &cell, note_obstacle, &blocked);
            navigation->version += ph_cell_map_set(&navigation->cells, (ph_point){x, y}, blocked);
        }
}

/* The cells that a rectangle of pixels overlaps. */
static ph_rect cells_under(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    int32_t width = ph_navigation_cell_size().x, height = ph_navigation_cell_size().y;
    ph_point first = {ph_max(left, 0) / width, ph_max(top, 0) / height};
    return (ph_rect){first.x, first.y,
                     ph_min((right + width - 1) / width, navigation->cells.width) - first.x,
                     ph_min((bottom + height - 1) / height, navigation->cells.height) - first.y};
}

static ph_rect cells_under_box(ph_bounds box) {
    return cells_under(ph_floor(box.left), ph_floor(box.top), ph_ceil(box.right),
                       ph_ceil(box.bottom));
}

static void look_at_tile(uint32_t cell) {
    const ph_level_layer *layer = ph_level_layer_of(cell);
    int32_t index = (int32_t)(cell - layer->first);
    int32_t width = layer->cell_width, height = layer->cell_height;
    int32_t x = layer->x + index % layer->columns * width;
    int32_t y = layer->y + index / layer->columns * height;
    look_at(cells_under(x, y, x + width, y + height));
}

static void look_at_level(void) {
    ph_point grid = ph_navigation_grid();
    if (grid.x * grid.y > PH_MAX_MAP_CELLS)
        ph_fail("paths cannot be found in a level of more than %d million cells; split it",
                PH_MAX_MAP_CELLS >> 20);
    if (grid.x != navigation->cells.width || grid.y != navigation->cells.height) {
        ph_cell_map_reset(&navigation->cells, grid.x, grid.y);
        navigation->version++;
    }
    navigation->changed_tiles.count = navigation->solids.count = navigation->new_solids.count = 0;
    look_at((ph_rect){0, 0, grid.x, grid.y});
    navigation->follows_level = true;
}

/* Compares the cells under each solid with what the list had in its place. */
static void look_at_solids(const ph_terrain *terrain) {
    int32_t count = 0;
    for (int32_t i = 0; i < terrain->solid_count; i++) {
        const ph_solid *solid = &terrain->solids[i];
        if (solid->crate || solid->absent || !ph_actor_of(solid->obstacle.id)) continue;
        ph_rect now = cells_under_box(solid->obstacle.box);
        if (count == navigation->solids.count)
            *PH_ARRAY_PUSH(&navigation->solids, purpose) = (ph_rect){0};
        ph_rect *before = &navigation->solids.items[count++];
        if (ph_same_bytes(before, &now, sizeof now)) continue;
        look_at(*before);
        look_at(*before = now);
    }
    while (navigation->solids.count > count)
        look_at(navigation->solids.items[--navigation->solids.count]);
    navigation->solid_updates = ph_world.solids.updates;
}

/* A solid joins the terrain later in the tick that spawned it, but paths go round it at once, so
 * that a game can try one and remove it again. The game may move it at any time until then. */
static void look_at_new_solids(void) {
    int32_t count = 0, last = ph_world.solids.any_new ? ph_world.actors.by_age.count - 1 : -1;
    for (int32_t i = last; i >= 0 && ph_actor_at(i)->age == 0; i--) {
        ph_bounds box;
        if (!ph_solid_awaits_placing(ph_actor_at(i), &box)) continue;
        if (count == navigation->new_solids.count)
            *PH_ARRAY_PUSH(&navigation->new_solids, purpose) = (ph_rect){0};
        ph_rect before = navigation->new_solids.items[count], now = cells_under_box(box);
        navigation->new_solids.items[count++] = now;
        if (ph_same_bytes(&before, &now, sizeof now)) continue;
        look_at(before);
        look_at(now);
    }
    while (navigation->new_solids.count > count)
        look_at(navigation->new_solids.items[--navigation->new_solids.count]);
}

static void catch_up(void) {
    const ph_terrain *terrain = ph_solids_terrain();
    bool afresh = !navigation->follows_level;
    if (afresh) look_at_level();
    while (navigation->changed_tiles.count)
        look_at_tile(navigation->changed_tiles.items[--navigation->changed_tiles.count]);
    if (afresh || navigation->solid_updates != ph_world.solids.updates) look_at_solids(terrain);
    look_at_new_solids();
}

const ph_cell_map *ph_navigation_map(ph_point size) {
    catch_up();
    if (size.x == 1 && size.y == 1) return &navigation->cells;
    int32_t i = 0;
    while (i < navigation->maps.count && (navigation->maps.items[i].size.x != size.x ||
                                          navigation->maps.items[i].size.y != size.y))
        i++;
    if (i == navigation->maps.count)
        *PH_ARRAY_PUSH(&navigation->maps, purpose) = (ph_sized_map){.size = size};
    ph_sized_map *map = &navigation->maps.items[i];
    if (map->version != navigation->version)
        ph_cell_map_for_size(&map->cells, &navigation->cells, size);
    map->version = navigation->version;
    return &map->cells;
}
