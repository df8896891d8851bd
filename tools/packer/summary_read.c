#include "packer/summary.h"

#include "common/intern.h"
#include "packer/files.h"

#include <string.h>

typedef struct line_reader {
    code_unit *unit;
    const char *table; /* The section's struct, or NULL. */
    const ini_entry *entry;
    GStrv words;
    guint next;
    bool is_damaged;
} line_reader;

static const char *take_word(line_reader *in) {
    in->is_damaged |= !in->words[in->next];
    return text_intern(in->words[in->next] ? in->words[in->next++] : "");
}

static int64_t take_number(line_reader *in) {
    const char *word = take_word(in);
    char *end = NULL;
    int64_t number = g_ascii_strtoll(word, &end, 0);
    in->is_damaged |= *end != '\0';
    return number;
}

/* Arrays that long fit in no game's state. */
static uint32_t take_count(line_reader *in) {
    int64_t count = take_number(in);
    in->is_damaged |= count < 0 || count > 1 << 24;
    return (uint32_t)count;
}

static void take_colors(line_reader *in, GArray *colors, bool is_counted) {
    uint32_t rgb = (uint32_t)take_number(in) & 0xffffff;
    for (uint32_t count = is_counted ? take_count(in) : 1; !in->is_damaged && count > 0; count--)
        g_array_append_val(colors, rgb);
}

static void take_field(line_reader *in) {
    unit_field field = {.table = take_word(in)};
    field.name = take_word(in);
    field.type = take_word(in);
    field.count = take_count(in);
    field.columns = take_count(in);
    field.flags = take_count(in);
    g_autofree char *former = g_strjoinv(" ", in->words + in->next);
    if (*former) field.former_names = text_intern(former);
    g_array_append_val(in->unit->fields, field);
}

static void take_member(line_reader *in) {
    unit_enumerator member = {.type = take_word(in)};
    member.name = take_word(in);
    member.value = take_number(in);
    g_array_append_val(in->unit->enumerators, member);
}

static void take_reading(line_reader *in) {
    const char *name = take_word(in);
    unit_reading reading = {in->table, *name == '*' ? NULL : name, text_intern(in->entry->file),
                            (uint32_t)in->entry->line};
    g_array_append_val(in->unit->readings, reading);
}

static void take_links(line_reader *in) {
    for (unit_link link = {.from = take_word(in)}; in->words[in->next];) {
        link.to = take_word(in);
        g_array_append_val(in->unit->links, link);
    }
}

static void take_format(line_reader *in) {
    g_autofree char *format = g_strcompress(in->entry->value);
    g_array_append_vals(in->unit->texts, &(unit_text){.text = text_intern(format)}, 1);
}

/* clang-format off */
enum { USE, MENTION, TEXT, DATA, LETTERS, TYPING, FORMAT, SCENE, KIND, LINK, COLOR, AMBIENT, LIGHT,
       BLENDS, FIELD, MEMBER };
static const char *const keys[] = {
    "use", "mention", "text", "data", "letters", "typing", "format", "scene", "kind", "link",
    "color", "ambient", "light", "blends", "field", "member", NULL};
/* clang-format on */

static void read_line(line_reader *in) {
    code_unit *unit = in->unit;
    const ini_entry *entry = in->entry;
    switch (ini_word_index(entry->key, keys)) {
    case USE: unit_add_use(unit, take_word(in), entry->file, (uint32_t)entry->line); break;
    case MENTION: g_ptr_array_add(unit->mentions, g_strdup(take_word(in))); break;
    case TEXT:
    case DATA: take_reading(in); break;
    case LETTERS: g_ptr_array_add(unit->strings, g_strdup(entry->value)); break;
    case TYPING: unit->takes_typing = true; break;
    case FORMAT: take_format(in); break;
    case SCENE: g_ptr_array_add(unit->scenes, g_strdup(take_word(in))); break;
    case KIND:
        g_array_append_vals(unit->kinds, &(unit_kind){.name = take_word(in), .table = in->table},
                            1);
        break;
    case LINK: take_links(in); break;
    case COLOR:
        take_colors(in, unit->colors, false);
        g_ptr_array_add(unit->color_lines, g_strdup_printf("%s:%ld", entry->file, entry->line));
        break;
    case AMBIENT: take_colors(in, unit->ambient_colors, true); break;
    case LIGHT: take_colors(in, unit->light_colors, true); break;
    case BLENDS: unit->blend_modes = (unsigned)take_number(in); break;
    case FIELD: take_field(in); break;
    case MEMBER: take_member(in); break;
    default: in->is_damaged = true;
    }
}

static bool read_sections(const ini_file *lock, const char *kind, GPtrArray *units,
                          GError **error) {
    for (guint i = 0; i < lock->sections->len; i++) {
        const ini_section *section = &g_array_index(lock->sections, ini_section, i);
        if (!ini_same_word(section->kind, kind)) continue;
        g_autoptr(code_unit) unit = unit_new();
        for (guint n = 0; n < section->entries->len; n++) {
            const ini_entry *entry = &g_array_index(section->entries, ini_entry, n);
            g_auto(GStrv) words = g_strsplit(entry->value, " ", -1);
            line_reader in = {unit, *section->label ? text_intern(section->label) : NULL, entry,
                              .words = words};
            read_line(&in);
            if (in.is_damaged)
                return mistake(error, entry->file, entry->line,
                               "this line is damaged; restore the file, or pack the game where its "
                               "C can be read");
        }
        g_ptr_array_add(units, g_steal_pointer(&unit));
    }
    return true;
}

/* A kind may be in both sorts of section, and the first that is read gives it its fields. */
bool summary_read(const ini_file *lock, GPtrArray *units, GError **error) {
    return read_sections(lock, "struct", units, error) && read_sections(lock, "code", units, error);
}

bool summary_has_palettes(const ini_file *lock) {
    for (guint i = 0; lock && i < lock->sections->len; i++)
        if (ini_find(&g_array_index(lock->sections, ini_section, i), keys[BLENDS])) return true;
    return false;
}
