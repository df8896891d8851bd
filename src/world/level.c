/* Which level is open. A level stays in memory when its scene ends, so that starting it again costs
 * no load. */
#include "world/level.h"

#include "base/bytes.h"
#include "base/log.h"
#include "world/camera.h"
#include "world/property.h"

static const ph_level_data *const loaded = &ph_world.level;
static ph_level_state *const state = &ph_world.scene.level;

void ph_level_follow_state(void) {
    if (loaded->id != state->id) {
        ph_world.loads++;
        if (!ph_level_load(state->id)) ph_fail("the game cannot go on without its level");
    }
    ph_level_apply_changes();
}

void ph_level_open(ph_level_id level) {
    ph_require_ticking("ph_level_open");
    PH_REQUIRE(level, "ph_level_open was given 0; give a LEVEL_ id from assets.h");
    if (ph_world.holds_level && !ph_world.scene.age) return;
    if (state->id) {
        PH_EACH (actor, NULL) ph_remove(actor);
    }
    ph_level_undo_changes();
    state->id = level;
    state->age = 0;
    ph_level_follow_state();
    ph_camera_enter_level();
    ph_level_spawn();
}

ph_level_id ph_level_named(const char *name) {
    char spelling[256];
    ph_level_id id = ph_id_of(ph_format(spelling, sizeof spelling, "LEVEL_%s", name));
    return ph_level_pack_has(id) ? id : 0;
}

static const ph_level_property *map_property(const char *name) {
    return state->id ? ph_level_property_named(loaded->header.properties, name) : NULL;
}

static bool is_number(const ph_level_property *property) {
    if (property && !property->is_number)
        ph_warn_once("%s: the property \"%s\" is \"%s\", and the game wants a number; correct it",
                     loaded->text + loaded->header.file, loaded->text + property->name,
                     loaded->text + property->text);
    return property && property->is_number;
}

int32_t ph_level_property_int(const ph_level_property *property, int32_t otherwise) {
    return is_number(property) ? property->whole : otherwise;
}

int32_t ph_level_int(const char *name, int32_t otherwise) {
    return ph_level_property_int(map_property(name), otherwise);
}

ph_fix ph_level_fix(const char *name, ph_fix otherwise) {
    const ph_level_property *property = map_property(name);
    return is_number(property) ? ph_fix_narrow(ph_level_property_number(property), "ph_level_fix")
                               : otherwise;
}

const char *ph_level_text(const char *name, const char *otherwise) {
    const ph_level_property *property = map_property(name);
    return property ? loaded->text + property->text : otherwise;
}

ph_id ph_level_asset(const char *name, const char *prefix) {
    const ph_level_property *property = map_property(name);
    return property ? ph_property_asset(property, loaded->text, prefix) : 0;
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
