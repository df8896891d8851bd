#include "packer/summary.h"

#include "common/limits.h"
#include "common/regex.h"
#include "packer/files.h"
#include "packer/letters.h"

#include <string.h>

#define EACH_UNIT(unit, code)                                                                      \
    for (code_unit **unit##_at = (void *)(code)->units->pdata, *(unit);                            \
         unit##_at < (code_unit **)(code)->units->pdata + (code)->units->len &&                    \
         ((unit) = *unit##_at);                                                                    \
         unit##_at++)

/* A section's lines come once each, so that most edits to the C change none. */
typedef struct section {
    GString *text;
    GHashTable *lines;
} section;

static section section_new(void) {
    return (section){g_string_new(NULL), texts_set_new()};
}

static void section_clear(section *old) {
    g_string_free(old->text, true);
    g_hash_table_unref(old->lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(section, section_clear)

G_GNUC_PRINTF(3, 4) static void put(section *to, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bool is_plain = g_regex_match_simple("^[\\w*]+( [\\w*-]+)*$", value, REGEX_BYTES, 0);
    char *line = g_strdup_printf(is_plain ? "%s = %s\n" : "%s = \"%s\"\n", key, value);
    if (!g_hash_table_contains(to->lines, line)) g_string_append(to->text, line);
    g_hash_table_add(to->lines, line);
}

static bool has_asset_of(const GPtrArray *assets, asset_kind kind) {
    for (guint i = 0; i < assets->len; i++)
        if (((const asset *)assets->pdata[i])->kind == kind) return true;
    return false;
}

/* Which assets are used at all matters only to palettes, and to text files that have no name in the
 * C. */
static void put_names(section *to, const game_code *code, const name_table *names, bool all) {
    for (guint i = 0; i < code->readings->len; i++) {
        unit_reading reading = g_array_index(code->readings, code_reading, i).at;
        if (!reading.table) put(to, "text", "%s", reading.data ? reading.data : "*");
        all = all || (!reading.table && !reading.data);
    }
    g_autoptr(GList) mentions =
        g_list_sort(g_hash_table_get_keys(code->mentions), (GCompareFunc)strcmp);
    for (const GList *name = mentions; name; name = name->next) {
        const asset *meant = names_meaning(names, name->data);
        bool is_optional =
            meant && (meant->yields || meant->on_demand || meant->kind == ASSET_DATA ||
                      g_strcmp0(meant->prefix, "TILESET") == 0);
        bool is_used = g_ptr_array_find_with_equal_func(code->uses, name->data, g_str_equal, NULL);
        if (is_optional || (all && meant && is_used))
            put(to, is_used ? "use" : "mention", "%s", (char *)name->data);
    }
}

static void put_letters(section *to, const game_code *code) {
    g_autoptr(letter_set) letters = letters_new();
    EACH_UNIT(unit, code)
    for (guint i = 0; i < unit->strings->len; i++) letters_add(letters, unit->strings->pdata[i]);
    g_autofree char *text = letters_past_ascii(letters);
    if (*text) put(to, "letters", "%s", text);
    if (code->takes_typing) put(to, "typing", "yes");
}

static void put_formats(section *to, const code_unit *unit) {
    for (guint i = 0; i < unit->texts->len; i++) {
        const char *text = g_array_index(unit->texts, unit_text, i).text;
        if (!messages_format_takes_text(text)) continue;
        g_autoptr(GString) escaped = g_string_new(NULL);
        for (; *text; text++)
            g_string_append_printf(escaped,
                                   (guchar)*text < ' ' || strchr("\"\\", *text) ? "\\%03o" : "%c",
                                   (guchar)*text);
        put(to, "format", "%s", escaped->str);
    }
}

/* The functions and variables on the way are left out. */
static void put_links(section *to, const game_code *code, const name_table *names,
                      const char *root) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) waiting = g_ptr_array_new(), ends = texts_new();
    for (g_ptr_array_add(waiting, (char *)root); waiting->len > 0;) {
        char *next = g_ptr_array_remove_index(waiting, waiting->len - 1);
        if (!g_hash_table_add(seen, next)) continue;
        GPtrArray *links = g_hash_table_lookup(code->links, next);
        bool is_end = *next == '*' || names_meaning(names, next) ||
                      g_ptr_array_find_with_equal_func(code->declared, next, g_str_equal, NULL);
        if (is_end && next != root)
            g_ptr_array_add(ends, g_strdup(next));
        else if (links)
            g_ptr_array_extend(waiting, links, NULL, NULL);
    }
    texts_sort_unique(ends);
    g_ptr_array_add(ends, NULL);
    g_autofree char *joined = g_strjoinv(" ", (char **)ends->pdata);
    if (*joined) put(to, "link", "%s %s", root, joined);
}

static void put_tally(section *to, const char *key, const color_tally *tally) {
    for (guint i = 0; i < tally->count; i++)
        put(to, key, "0x%06x %llu", tally->colors[i], (unsigned long long)tally->weights[i]);
}

static void put_palettes(section *to, const game_code *code, const name_table *names) {
    put(to, "blends", "0x%x", code->blend_modes);
    EACH_UNIT(unit, code)
    for (guint i = 0; i < unit->colors->len; i++)
        put(to, "color", "0x%06x", g_array_index(unit->colors, uint32_t, i));
    put_tally(to, "ambient", code->ambient_colors);
    put_tally(to, "light", code->light_colors);
    put_links(to, code, names, CODE_GAME);
    for (guint i = 0; i < code->declared->len; i++) {
        const char *symbol = code->declared->pdata[i], *ending = strrchr(symbol, '_');
        put(to, ending + 1, "%.*s", (int)(ending - symbol), symbol);
        put_links(to, code, names, symbol);
    }
}

/* Lists a struct or an enum, and all that it is made of. Gives whether it holds an enum. */
static bool put_type(section *to, const code_unit *unit, const char *type, bool whole, int depth) {
    bool holds_enum = false;
    for (guint i = 0; i < unit->enumerators->len; i++) {
        unit_enumerator member = g_array_index(unit->enumerators, unit_enumerator, i);
        if (member.type != type) continue;
        put(to, "member", "%s %s %lld", type, member.name, (long long)member.value);
        holds_enum = true;
    }
    for (guint i = 0; depth < MAX_NESTING && i < unit->fields->len; i++) {
        unit_field field = g_array_index(unit->fields, unit_field, i);
        if (field.table != type || field.type == type) continue;
        bool inner = put_type(to, unit, field.type, whole, depth + 1);
        if (whole || inner)
            put(to, "field", "%s %s %s %u %u %u%s%s", type, field.name, field.type, field.count,
                field.columns, field.flags, field.former_names ? " " : "",
                field.former_names ? field.former_names : "");
        holds_enum |= inner;
    }
    return holds_enum;
}

/* Files may each have a struct of one name, so each has a section of its own. */
static void add_struct(GPtrArray *sections, const code_unit *unit, const char *table,
                       bool has_levels) {
    g_auto(section) to = section_new();
    for (guint i = 0; i < unit->readings->len; i++) {
        unit_reading reading = g_array_index(unit->readings, unit_reading, i);
        if (reading.table == table) put(&to, "data", "%s", reading.data ? reading.data : "*");
    }
    bool is_data = to.text->len > 0;
    for (guint i = 0; has_levels && i < unit->kinds->len; i++) {
        unit_kind kind = g_array_index(unit->kinds, unit_kind, i);
        if (kind.table == table) put(&to, "kind", "%s", kind.name);
    }
    if (to.text->len == 0 || !(put_type(&to, unit, table, is_data, 0) || is_data)) return;
    g_autofree char *text = g_strdup_printf("\n[struct %s]\n%s", table, to.text->str);
    if (!g_ptr_array_find_with_equal_func(sections, text, g_str_equal, NULL))
        g_ptr_array_add(sections, g_steal_pointer(&text));
}

static char *structs_of(const game_code *code, bool has_levels) {
    g_autoptr(GPtrArray) sections = texts_new();
    EACH_UNIT(unit, code) {
        for (guint i = 0; i < unit->readings->len; i++) {
            const char *table = g_array_index(unit->readings, unit_reading, i).table;
            if (table) add_struct(sections, unit, table, has_levels);
        }
        for (guint i = 0; i < unit->kinds->len; i++) {
            const char *table = g_array_index(unit->kinds, unit_kind, i).table;
            if (table) add_struct(sections, unit, table, has_levels);
        }
    }
    g_ptr_array_add(sections, NULL);
    return g_strjoinv("", (char **)sections->pdata);
}

char *summary_write(const game_code *code, const GPtrArray *assets, const name_table *names,
                    bool has_palettes) {
    g_auto(section) to = section_new();
    put_names(&to, code, names, has_palettes);
    if (has_asset_of(assets, ASSET_FONT)) put_letters(&to, code);
    if (has_asset_of(assets, ASSET_TRANSLATIONS)) EACH_UNIT(unit, code) put_formats(&to, unit);
    if (has_palettes) put_palettes(&to, code, names);
    g_autofree char *structs = structs_of(code, has_asset_of(assets, ASSET_LEVEL));
    /* An empty section says that the data files are not read. */
    bool is_needed = to.text->len > 0 || *structs || has_asset_of(assets, ASSET_DATA);
    return is_needed ? g_strconcat("\n[code]\n", to.text->str, structs, NULL) : g_strdup("");
}

char *summary_copy(const ini_file *lock) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; lock && i < lock->sections->len; i++) {
        const ini_section *old = &g_array_index(lock->sections, ini_section, i);
        if (ini_word_index(old->kind, INI_WORDS("code", "struct")) < 0) continue;
        g_auto(section) to = section_new();
        for (guint n = 0; n < old->entries->len; n++) {
            const ini_entry *entry = &g_array_index(old->entries, ini_entry, n);
            put(&to, entry->key, "%s", entry->value);
        }
        g_string_append_printf(text, "\n[%s%s%s]\n%s", old->kind, *old->label ? " " : "",
                               old->label, to.text->str);
    }
    return g_string_free(text, false);
}
