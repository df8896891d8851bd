/* Which level is open, and how it plugs in to the stage. A level stays in memory when its scene
 * ends, so that starting it again costs no load. */
#include "world/level.h"

#include "base/bytes.h"
#include "base/log.h"
#include "pack/contents.h"
#include "world/camera.h"
#include "world/cargo.h"
#include "world/property.h"
#include "world/stage.h"
#include "world/state.h"

PH_FIELDS(open_level, (ph_level_id, id), (uint32_t, age));

static open_level state;

/** Loads the level that the state names, if it is not the one in memory. */
static void follow_state(void) {
    bool differs = ph_level.id != state.id;
    if (differs) {
        ph_stage_loads++;
        if (!ph_level_load(state.id)) ph_fail("the game cannot go on without its level");
    }
    if (PH_PACK_MAY_HAVE(levels)) ph_level_changes_apply(differs);
}

void ph_level_open(ph_level_id level) {
    ph_stage_require_ticking("ph_level_open");
    PH_REQUIRE(level, "ph_level_open was given 0; give a LEVEL_ id from assets.h");
    if (state.id) {
        PH_EACH (actor, NULL) ph_remove(actor);
    }
    ph_level_changes_clear();
    state = (open_level){.id = level};
    follow_state();
    if (!PH_PACK_MAY_HAVE(levels)) return;
    ph_camera_enter_level();
    ph_level_spawn();
}

ph_level_id ph_level_named(const char *name) {
    char spelling[256];
    ph_level_id id = ph_id_of(ph_format(spelling, sizeof spelling, "LEVEL_%s", name));
    return ph_level_pack_has(id) ? id : 0;
}

ph_level_id ph_level_current(void) {
    return PH_PACK_MAY_HAVE(levels) ? state.id : 0;
}

ph_vec2 ph_level_size(void) {
    return state.id ? ph_vec(ph_level.header.width, ph_level.header.height) : (ph_vec2){0, 0};
}

ph_vec2 ph_level_tile_size(void) {
    return state.id ? ph_vec(ph_level.header.tile_width, ph_level.header.tile_height)
                    : (ph_vec2){0, 0};
}

static const ph_level_property *map_property(const char *name) {
    return state.id ? ph_level_property_named(ph_level.header.properties, name) : NULL;
}

static bool is_number(const ph_level_property *property) {
    if (property && !property->is_number)
        ph_warn_once("%s: the property \"%s\" is \"%s\", and the game wants a number; correct it",
                     ph_level.text + ph_level.header.file, ph_level.text + property->name,
                     ph_level.text + property->text);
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
    return property ? ph_level.text + property->text : otherwise;
}

ph_id ph_level_asset(const char *name, const char *prefix) {
    const ph_level_property *property = map_property(name);
    return property ? ph_property_asset(property, ph_level.text, prefix) : 0;
}

static void carry(ph_cargo *cargo, const ph_state_block *block) {
    ph_cargo_items(cargo, block);
    ph_stage_require_level(cargo, state.id);
}

static bool start(const ph_pack *pack, const ph_settings *settings) {
    bool has_levels = ph_level_reserve(pack);
    ph_state_add((ph_state_block){.memory = &state, .type = PH_TYPE(open_level), .carry = carry});
    ph_level_changes_start(has_levels ? settings->tile_changes : 0);
    return true;
}

static void tick(void) {
    state.age += state.id != 0;
}

static void settled(void) {
    if (ph_level.id != state.id) follow_state();
}

static void look(ph_view *view) {
    if (!ph_level_current()) return;
    view->background = ph_level.header.background;
    view->covered = ph_level_covers(ph_camera_origin(view->between));
    if (ph_level.header.count.animations)
        ph_level_animate(
            (uint32_t)((uint64_t)state.age * 1000000 / (uint32_t)ph_tick_millihertz()));
}

static void draw(const ph_view *view, bool in_front) {
    if (ph_level_current()) ph_level_draw(view->origin, in_front);
}

const ph_part ph_level_part = {.start = start,
                               .tick = tick,
                               .settled = settled,
                               .restored = follow_state,
                               .look = look,
                               .draw = draw};
