/* Finds the texts that a game may draw, and the data files that it reads. */
#include "packer/code/passes.h"

#include "common/intern.h"

#include <string.h>

static bool is_engine_call(const node *at, const char *start) {
    const symbol *callee = node_callee(at);
    return callee && callee->of_engine && g_str_has_prefix(callee->name, start);
}

/* A style that is not const does, if it only has other members set and is given to the engine. */
static bool keeps_its_font(const symbol *style) {
    for (guint i = 0; !type_is_const(style->definition->type) && i < style->uses->len; i++) {
        const node *use = ((const node *)style->uses->pdata[i])->parent;
        bool is_given = is_unary(use, "&") && is_engine_call(use->parent, "");
        if (!is_given && (use->kind != CXCursor_MemberRefExpr || is_member(use, "font")))
            return false;
    }
    return true;
}

/* The initializer list that an expression such as `&style` or `&(ph_text_style){...}` leads to. */
static const node *list_behind(const node *at) {
    for (int depth = 0; at && depth < 8 && at->kind != CXCursor_InitListExpr; depth++) {
        if (at->symbol)
            at = at->symbol->definition && at->symbol->definition->count &&
                         keeps_its_font(at->symbol)
                     ? at->symbol->definition->children[0]
                     : NULL;
        else
            at = at->count == 1 ? at->children[0] : NULL;
    }
    return at && at->kind == CXCursor_InitListExpr ? at : NULL;
}

/* The font of a text's or a menu's style, as in unit_text. It is the first member of both. */
static const char *font_of(const node *style, const code_unit *unit) {
    const node *list = list_behind(style);
    if (!list) return NULL;
    const node *font = member_of(list, "font"), *first = list->count ? list->children[0] : NULL;
    if (!font && first && !(first->count && first->children[0]->kind == CXCursor_MemberRef))
        font = first;
    int64_t id = 0;
    return !font || (node_constant(font, &id) && id == 0) ? text_intern("")
                                                          : name_of_id(font, unit);
}

/* The names of kinds, scenes and fields come from the engine's macros, and are not for players. */
static bool is_a_name(const node *literal) {
    const node *root = node_root(literal);
    return (root->symbol && g_str_has_prefix(root->symbol->name, "ph_")) ||
           (root->kind == CXCursor_VarDecl && root->count &&
            member_of(root->children[0], "own_fields") &&
            member_of(root->children[0], "name") == literal);
}

static void note_text(code_unit *unit, const node *literal, const char *text) {
    const node *user = literal->parent;
    while (user && user->kind == CXCursor_ConditionalOperator) user = user->parent;
    bool is_drawn = user && is_engine_call(user, "ph_text_");
    if (!*text || !g_utf8_validate(text, -1, NULL) || is_a_name(literal) ||
        (user && is_engine_call(user, "") && !is_drawn && !is_engine_call(user, "ph_format")))
        return;
    source_line where = node_line(literal);
    unit_text found = {text_intern(text), where.file, NULL, where.line};
    if (is_drawn && is_call_to(user, "ph_text_draw")) found.font = text_intern("");
    if (is_drawn && is_call_to(user, "ph_text_draw_styled") && user->count > 3)
        found.font = font_of(user->children[3], unit);
    g_array_append_val(unit->texts, found);
}

static void note_reading(code_unit *unit, const node *call, const char *table, const node *id) {
    source_line where = node_line(call);
    unit_reading found = {table, name_of_id(id, unit), where.file, where.line};
    g_array_append_val(unit->readings, found);
}

void note_texts(const node *at, void *context) {
    code_unit *unit = context;
    g_autofree char *text = node_string(at);
    if (text) note_text(unit, at, text);
    if (text && !g_str_is_ascii(text) && g_utf8_validate(text, -1, NULL))
        g_ptr_array_add(unit->strings, g_steal_pointer(&text));
    if ((is_call_to(at, "ph_data_row_") || is_call_to(at, "ph_data_of_")) && at->count > 2 &&
        table_named(at->children[1]))
        note_reading(unit, at, table_named(at->children[1]), at->children[2]);
    if (is_call_to(at, "ph_data_text") && at->count > 1)
        note_reading(unit, at, NULL, at->children[1]);
    if (is_engine_call(at, "ph_typed") || is_engine_call(at, "ph_text_field"))
        unit->takes_typing = true;
    const node *menu_style = at->kind == CXCursor_InitListExpr ? member_of(at, "menu_style") : NULL;
    if (menu_style) {
        const char *font = font_of(menu_style, unit);
        unit->menu_font = font ? font : text_intern("?");
    }
}
