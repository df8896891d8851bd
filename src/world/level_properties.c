/* The properties of a level itself. */
#include "base/log.h"
#include "base/memory.h"
#include "world/level.h"
#include "world/property.h"

static const ph_level_data *const loaded = &ph_world.level;

static const ph_level_property *map_property(const char *name) {
    return ph_level_current() ? ph_level_property_named(loaded->header.properties, name) : NULL;
}

static bool is_number(const ph_level_data *level, const ph_level_property *property) {
    if (property && !property->is_number)
        ph_warn_once("%s: the property \"%s\" is \"%s\", and the game wants a number; correct it",
                     level->text + level->header.file, level->text + property->name,
                     level->text + property->text);
    return property && property->is_number;
}

int32_t ph_level_property_int(const ph_level_property *property, int32_t otherwise) {
    return is_number(loaded, property) ? property->whole : otherwise;
}

int32_t ph_level_int(const char *name, int32_t otherwise) {
    return ph_level_property_int(map_property(name), otherwise);
}

int32_t ph_level_int_of(ph_level_id level, const char *name, int32_t otherwise) {
    ph_level_data other = {0};
    void *memory = ph_level_read_properties(level, &other);
    if (!memory) ph_fail("ph_level_int_of cannot read its level");
    const ph_level_property *property = ph_level_property_in(&other, other.header.properties, name);
    int32_t value = is_number(&other, property) ? property->whole : otherwise;
    ph_release(memory);
    return value;
}

ph_fix ph_level_fix(const char *name, ph_fix otherwise) {
    const ph_level_property *property = map_property(name);
    return is_number(loaded, property)
               ? ph_fix_narrow(ph_level_property_number(property), "ph_level_fix")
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
