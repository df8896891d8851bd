/* Finds the colours that a game gives to its scenes' ambient light and to its lights, so that a
 * palette can have room for what they make of the art. */
#include "packer/code/passes.h"

#include <phosphor/color.h>
#include <string.h>

/* PH_RGB's own 0xff000000 is a literal, and the colour that it makes is not. */
static void add_if_color(const node *at, void *colors) {
    int64_t value = 0;
    if (at->type.kind != CXType_UInt || at->kind == CXCursor_IntegerLiteral ||
        !node_constant(at, &value) || (uint32_t)value >> 24 != 0xff)
        return;
    uint32_t rgb = (uint32_t)value & 0xffffff;
    g_array_append_val(colors, rgb);
}

static bool is_list_of(const node *at, const char *type) {
    return at && at->kind == CXCursor_InitListExpr &&
           g_str_has_suffix(clang_text(clang_getTypeSpelling(at->type)), type);
}

/* The designated initializer or the call that sets an ambient colour, if `at` is the sign of one.
 */
static const node *ambient_setting(const node *at) {
    if (is_call_to(at, "ph_light_set_ambient")) return at;
    bool is_designator = at->kind == CXCursor_MemberRef &&
                         strcmp(cursor_name(at->cursor), "ambient") == 0 && at->parent;
    return is_designator && is_list_of(at->parent->parent, "struct ph_scene") ? at->parent : NULL;
}

void note_lights(const node *at, void *context) {
    code_unit *unit = context;
    if (is_list_of(at, "struct ph_light")) node_walk(at, add_if_color, unit->light_colors);
    const node *setting = ambient_setting(at);
    if (!setting) return;
    guint known = unit->ambient_colors->len;
    node_walk(setting, add_if_color, unit->ambient_colors);
    /* Grey stands in for a colour that is worked out as the game runs. */
    const uint32_t gray = 0x404040;
    if (unit->ambient_colors->len == known) g_array_append_val(unit->ambient_colors, gray);
}
