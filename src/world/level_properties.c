/* The properties of the open level itself. */
#include "base/log.h"
#include "world/level.h"
#include "world/property.h"

static const ph_level_data *const loaded = &ph_world.level;

static const ph_level_property *map_property(const char *name) {
    return ph_level_current() ? ph_level_property_named(loaded->header.properties, name) : NULL;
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
