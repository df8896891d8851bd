/* Which level is open. A level stays in memory when its scene ends, so that starting it again costs
 * no load. */
#include "world/level.h"

#include "base/bytes.h"
#include "base/log.h"
#include "world/camera.h"
#include "world/canvases.h"
#include "world/level_neighbors.h"
#include "world/level_spares.h"

#include <phosphor/tileset.h>

static const ph_level_data *const loaded = &ph_world.level;
static ph_level_state *const state = &ph_world.scene.level;

void ph_level_follow_state(void) {
    if (!ph_level_is_wanted(loaded) && !(PH_HAS_NETWORK && ph_level_swap_with_spare())) {
        ph_world.loads++;
        if (!ph_level_load(state->id)) ph_fail("the game cannot go on without its level");
    }
    ph_world.navigation.moment++;
    if (state->columns)
        ph_level_follow_made();
    else
        ph_level_apply_changes();
}

static void replace_level(ph_level_id level, int32_t columns, int32_t rows, const ph_kind *kept) {
    if (state->id) {
        PH_EACH (actor, NULL)
            if (ph_kind_of(actor) != kept) ph_remove(actor);
    }
    ph_level_undo_changes();
    state->id = level;
    state->age = 0;
    state->columns = columns;
    state->rows = rows;
    state->sheet_columns = state->layers.count = state->cells.count = 0;
    ph_level_follow_state();
    ph_canvases_forget(false);
}

void ph_level_create(ph_level_id tileset, int columns, int rows) {
    ph_require_ticking("ph_level_create");
    if (!ph_level_is_tileset(tileset) || columns < 1 || rows < 1)
        ph_fail(
            "ph_level_create takes a TILESET_ id from assets.h, and at least one column and row");
    replace_level(tileset, columns, rows, NULL);
    ph_camera_enter_level(NULL);
}

void ph_level_open(ph_level_id level) {
    ph_require_ticking("ph_level_open");
    PH_REQUIRE(level, "ph_level_open was given 0; give a LEVEL_ id from assets.h");
    if (ph_world.ignores_level_open && !ph_world.scene.age) return;
    if (ph_level_is_tileset(level))
        ph_fail("ph_level_open was given a tileset; make a level from it with ph_level_create");
    replace_level(level, 0, 0, NULL);
    ph_camera_enter_level(NULL);
    ph_level_spawn(NULL);
}

void ph_level_enter(ph_level_id level, const ph_kind *travellers, ph_object_id door) {
    ph_require_ticking("ph_level_enter");
    if (!level || ph_level_is_tileset(level) || !travellers)
        ph_fail("ph_level_enter takes a level, and the kind of the actors that go there");
    ph_level_id from = state->id;
    replace_level(level, 0, 0, travellers);
    PH_EACH (actor, travellers) {
        actor->pos =
            door ? ph_level_place_for(travellers, door) : ph_level_convert(actor->pos, from, level);
        actor->previous = actor->moved_from = actor->pos;
    }
    ph_camera_enter_level(travellers);
    ph_level_spawn(ph_first(travellers));
}

ph_level_id ph_level_named(const char *name) {
    char spelling[256];
    ph_level_id id = ph_id_of(ph_format(spelling, sizeof spelling, "LEVEL_%s", name));
    return ph_level_pack_has(id) ? id : 0;
}

void ph_level_tick(void) {
    state->age += state->id != 0;
}

void ph_level_look(ph_view *view) {
    if (!state->id) return;
    view->background = loaded->header.background;
    view->covered = ph_level_covers(view->origin);
    if (loaded->header.count.animations)
        ph_level_animate(
            (uint32_t)((uint64_t)state->age * 1000000 / (uint32_t)ph_tick_millihertz()));
}
