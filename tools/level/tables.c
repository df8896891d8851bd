#include "common/limits.h"
#include "common/spelling.h"
#include "compiler.h"

uint32_t *compiler_memo(compiler *build, char topic, const void *key, size_t size) {
    char *bytes = g_malloc(size + 1);
    bytes[0] = topic;
    if (size) memcpy(bytes + 1, key, size);
    g_autoptr(GBytes) whole = g_bytes_new_take(bytes, size + 1);
    uint32_t *number = g_hash_table_lookup(build->memo, whole);
    if (!number) {
        number = g_new0(uint32_t, 1);
        g_hash_table_insert(build->memo, g_steal_pointer(&whole), number);
    }
    return number;
}

uint32_t compiler_text(compiler *build, const char *text) {
    size_t size = strlen(text) + 1;
    uint32_t *end = compiler_memo(build, 't', text, size);
    if (!*end) *end = g_array_append_vals(build->table.text, text, (guint)size)->len;
    return *end - (uint32_t)size;
}

ph_id compiler_name(const char *name) {
    return *name ? ph_id_of(name) : 0;
}

bool compiler_fail(compiler *build, const GError *mistake) {
    g_propagate_error(build->error, g_error_copy(mistake));
    return false;
}

bool compiler_count_cells(compiler *build, level_source at, int64_t count) {
    build->cells += count;
    return build->cells <= MAX_LEVEL_CELLS ||
           level_mistake(build->error, at,
                         "the level is past the limit of %d million cells in all; split it",
                         MAX_LEVEL_CELLS / 1000000);
}

bool compiler_check_reach(compiler *build, level_source at, double x, double y) {
    return (fabs(x) <= INT16_MAX && fabs(y) <= INT16_MAX) ||
           level_mistake(build->error, at,
                         "\"%s\" reaches past the limit of %d pixels from the level's corner; "
                         "move it nearer",
                         at.label, INT16_MAX);
}

ph_level_property level_property_stored(const level_property *property) {
    ph_level_property stored = {.id = ph_id_of(property->name),
                                .type = (uint8_t)property->type,
                                .role = (uint16_t)property->role,
                                .is_default = property->is_default};
    double number = property->number;
    if (property->type == PH_PROPERTY_COLOR || (property->color && strchr(property->text, '#'))) {
        if (property->color >> 24) memcpy(&stored.whole, &property->color, sizeof stored.whole);
    } else if (property->is_number && number >= INT32_MIN && number <= INT32_MAX) {
        double steps = round(number * PH_ONE), whole = floor(steps / PH_ONE);
        stored.is_number = true;
        stored.whole = (int32_t)whole;
        stored.fraction = (uint16_t)(steps - whole * PH_ONE);
    }
    return stored;
}

/* The value as the id of an asset would spell it, without a prefix. */
static uint32_t store_spelling(compiler *build, const level_property *property) {
    if (property->type != PH_PROPERTY_TEXT && property->type != PH_PROPERTY_FILE) return 0;
    g_autofree char *text = g_strdelimit(g_strdup(property->text), "\\", '/');
    g_autofree char *spelling = *text ? spelling_of_file("X", text) : NULL;
    return compiler_text(build, spelling ? spelling + strlen("X_") : "");
}

ph_span compiler_properties(compiler *build, const GArray *properties) {
    ph_span span = {build->table.properties->len, properties ? properties->len : 0};
    ARRAY_EACH (const level_property, property, properties) {
        ph_level_property stored = level_property_stored(property);
        stored.name = compiler_text(build, property->name);
        stored.text = compiler_text(build, property->text);
        stored.spelling = store_spelling(build, property);
        g_array_append_val(build->table.properties, stored);
    }
    return span;
}
