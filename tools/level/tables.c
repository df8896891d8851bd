#include "common/limits.h"
#include "compiler.h"

#include <math.h>

uint32_t *compiler_recall(compiler *build, char topic, const void *key, size_t size) {
    char *bytes = g_malloc(size + 1);
    bytes[0] = topic;
    if (size) memcpy(bytes + 1, key, size);
    g_autoptr(GBytes) whole = g_bytes_new_take(bytes, size + 1);
    uint32_t *number = g_hash_table_lookup(build->known, whole);
    if (!number) {
        number = g_new0(uint32_t, 1);
        g_hash_table_insert(build->known, g_steal_pointer(&whole), number);
    }
    return number;
}

uint32_t compiler_text(compiler *build, const char *text) {
    size_t size = strlen(text) + 1;
    uint32_t *end = compiler_recall(build, 't', text, size);
    if (!*end) *end = g_array_append_vals(build->table.text, text, (guint)size)->len;
    return *end - (uint32_t)size;
}

ph_id compiler_name(const char *name) {
    return *name ? ph_id_of(name) : 0;
}

bool compiler_spend_cells(compiler *build, const tiled_node *at, int64_t count) {
    build->cells += count;
    return build->cells <= MAX_LEVEL_CELLS ||
           tiled_mistake(build->error, at,
                         "the level is past the limit of %d million cells in all; split it",
                         MAX_LEVEL_CELLS / 1000000);
}

bool compiler_check_reach(compiler *build, const tiled_node *at, double x, double y) {
    return (fabs(x) <= INT16_MAX && fabs(y) <= INT16_MAX) ||
           tiled_mistake(build->error, at,
                         "%s \"%s\" reaches past the limit of %d pixels from the level's corner; "
                         "move it nearer",
                         at->name, tiled_get(at, "name", tiled_get(at, "id", "")), INT16_MAX);
}

int32_t nearest_pixel(double pixels) {
    return (int32_t)floor(CLAMP(pixels, -INT32_MAX, INT32_MAX - 1) + 0.5);
}

ph_fix nearest_fix(double number) {
    return nearest_pixel(number * PH_ONE);
}

tiled_point point_turned(tiled_point point, double degrees) {
    if (degrees == 0) return point;
    /* Rounded, so that quarter turns are exact and every maths library gives the same pack. */
    const double steps = 1 << 30, radians = fmod(degrees, 360) * G_PI / 180;
    double sine = round(sin(radians) * steps) / steps, cosine = round(cos(radians) * steps) / steps;
    return (tiled_point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}
