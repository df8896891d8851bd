#include "import/data/fill.h"

#include "base/serialize.h"
#include "import/data/layout.h"
#include "import/data/number.h"
#include "import/data/spreadsheet.h"
#include "import/data/text.h"
#include "pack/data_format.h"

#include <math.h>
#include <phosphor/timer.h>
#include <string.h>

typedef struct filler {
    const data_table *table;
    const fill_hooks *hooks;
    GError **error;
} filler;

/* Where a value goes. */
typedef struct place {
    const ph_type *type;
    uint32_t count;
    uint8_t *at;
    const char *name; /* for messages */
} place;

/* Takes over `advice`, which may be NULL for no mistake. */
static bool refuse(const filler *job, const data_value *value, place to, char *advice) {
    if (!advice) return true;
    g_autofree char *excerpt = value->text ? text_excerpt(value->text) : NULL;
    if (value->text)
        mistake(job->error, job->table->path, value->line, "%s is \"%s\"; %s", to.name, excerpt,
                advice);
    else
        mistake(job->error, job->table->path, value->line, "%s has %u values; %s", to.name,
                value->parts->len, advice);
    g_free(advice);
    return false;
}

/* Each store_ call gives NULL, or what to do. */

static char *store_text(const filler *job, const data_value *value, place to) {
    size_t length = strlen(value->text);
    if (length >= MAX(to.count, 2))
        return g_strdup_printf("cut its %zu bytes to %u, or make the field a ph_string_id", length,
                               MAX(to.count - 1, 1));
    memcpy(to.at, value->text, length);
    job->hooks->text(value->text, value->line, job->hooks->context);
    return NULL;
}

static char *store_bool(const char *text, place to) {
    static const char *const yes[] = {"true", "yes", "1", "on", "y", "x", NULL};
    static const char *const no[] = {"false", "no", "0", "off", "n", NULL};
    g_autofree char *word = g_ascii_strdown(text, -1);
    *to.at = g_strv_contains(yes, word) != 0;
    return *to.at || g_strv_contains(no, word) ? NULL : g_strdup("make it true or false");
}

static char *store_color(const filler *job, const data_value *value, place to) {
    guint64 rgb = 0;
    const char *digits = value->text + (*value->text == '#');
    if (strlen(digits) != 6 || !g_ascii_string_to_unsigned(digits, 16, 0, 0xffffff, &rgb, NULL))
        return g_strdup("make it a colour such as #ffc832");
    memcpy(to.at, &(ph_color){PH_RGB(rgb)}, sizeof(ph_color));
    job->hooks->color((uint32_t)rgb, value->line, job->hooks->context);
    return NULL;
}

static char *store_name(const filler *job, const data_value *value, place to) {
    int64_t found = 0;
    char *advice = job->hooks->name(to.type, value->text, value->line, &found, job->hooks->context);
    memcpy(to.at, &found, to.type->size);
    return advice;
}

static char *store_whole(data_number number, place to) {
    bool is_signed = to.type->meaning == PH_MEANS_SIGNED, negative = number.value < 0;
    uint64_t most = UINT64_MAX >> (64 - 8 * to.type->size + is_signed);
    uint64_t least = is_signed ? most + 1 : 0;
    if (!number.is_whole || number.magnitude > (negative ? least : most))
        return g_strdup_printf("make it a whole number from %s%" G_GUINT64_FORMAT
                               " to %" G_GUINT64_FORMAT,
                               is_signed ? "-" : "", least, most);
    memcpy(to.at, &(uint64_t){negative ? 0 - number.magnitude : number.magnitude}, to.type->size);
    return NULL;
}

/* Fixed point, degrees and seconds are stored as a level's properties are. */
static char *store_fraction(data_number number, place to) {
    double steps = round(CLAMP(number.value, INT32_MIN, INT32_MAX) * PH_ONE);
    double whole = floor(steps / PH_ONE);
    ph_level_property property = {
        .is_number = true, .whole = (int32_t)whole, .fraction = (uint16_t)(steps - whole * PH_ONE)};
    int64_t aligned = 0;
    const char *wanted = ph_property_store(&(ph_property_value){.property = &property, .texts = ""},
                                           (ph_property_target){to.type, .count = 1}, &aligned);
    memcpy(to.at, &aligned, to.type->size);
    return wanted ? g_strconcat("make it ", wanted, NULL) : NULL;
}

static char *store_number(const filler *job, const data_value *value, place to) {
    bool whole = to.type->meaning == PH_MEANS_SIGNED || to.type->meaning == PH_MEANS_UNSIGNED;
    char mark = (char)(value->form == DATA_FORM_NUMBER ? '\0' : job->table->decimal_mark);
    data_number number;
    number_verdict verdict = number_read(value->text, mark, whole, &number);
    if (verdict == NUMBER_AMBIGUOUS)
        return g_strdup("that could be thousands or a fraction, so write thousands with no mark, "
                        "or give the fraction one more digit");
    if (verdict == NUMBER_INVALID)
        return whole ? store_name(job, value, to) : g_strdup("make it a number");
    return whole ? store_whole(number, to) : store_fraction(number, to);
}

static char *store_one(const filler *job, const data_value *value, place to) {
    switch (to.type->meaning) {
    case PH_MEANS_TEXT: return store_text(job, value, to);
    case PH_MEANS_BOOL: return store_bool(value->text, to);
    case PH_MEANS_COLOR: return store_color(job, value, to);
    case PH_MEANS_ID: return store_name(job, value, to);
    case PH_MEANS_HANDLE: return g_strdup("a file cannot name an actor, so leave it blank");
    default: return store_number(job, value, to);
    }
}

/* Several values in one cell: "3 4", "(3, 4)" or "big bat; rat". Where a comma is the decimal mark,
 * it parts them only if a space follows. */
static data_value *split_cell(const filler *job, const data_value *cell) {
    g_autoptr(GString) text = g_string_new(cell->text);
    if (text->len > 1 && strchr("([", text->str[0]) && strchr(")]", text->str[text->len - 1]))
        g_string_erase(g_string_truncate(text, text->len - 1), 0, 1);
    g_string_replace(text, job->table->decimal_mark == ',' ? ", " : ",", ";", 0);
    bool by_spaces = !strpbrk(text->str, ";|\n");
    g_auto(GStrv) items = g_strsplit_set(text->str, by_spaces ? " \t" : ";|\n", -1);
    data_value *list = data_value_new(DATA_FORM_LIST, cell->line, NULL);
    for (char **item = items; *item; item++)
        if (**item || !by_spaces)
            data_value_add(list, NULL, data_value_new(cell->form, cell->line, g_strstrip(*item)));
    return list;
}

static bool fill(const filler *job, const data_value *value, place to);

static place field_of(place whole, const ph_field *field) {
    return (place){field->type, field->count, whole.at + field->offset, whole.name};
}

static bool fill_record(const filler *job, const data_value *record, place to) {
    for (guint i = 0; i < record->parts->len; i++) {
        const data_value *part = record->parts->pdata[i];
        ph_property_target found = layout_find(to.type, part->key);
        if (found.type &&
            !fill(job, part, (place){found.type, found.count, to.at + found.offset, part->key}))
            return false;
        if (found.type || spreadsheet_is_remark(part->key)) continue;
        if (!*part->key)
            return refuse(
                job, part, (place){.name = "a cell with no heading"},
                g_strdup("name its column, or put quotes round the text that it is from"));
        g_autofree char *advice = layout_advice(to.type, part->key, false),
                        *name = text_excerpt(part->key);
        return mistake(job->error, job->table->path, part->line,
                       "\"%s\" is not a field of %s (start a remark's name with #); %s", name,
                       to.type->name, advice);
    }
    return true;
}

static bool is_blank(const data_value *value) {
    return value->text && !*value->text;
}

/* Gives the items of an array, or the fields of a struct, their values in order. */
static bool fill_in_order(const filler *job, const data_value *list, place to, bool is_array) {
    uint32_t room = is_array ? to.count : (uint32_t)to.type->field_count;
    if (list->parts->len > room)
        return refuse(job, list, to, g_strdup_printf("give it at most %u", room));
    for (guint i = 0; i < list->parts->len; i++) {
        place part = is_array ? (place){to.type, 1, to.at + (size_t)i * to.type->size, to.name}
                              : field_of(to, &to.type->fields[i]);
        if (!fill(job, list->parts->pdata[i], part)) return false;
    }
    return true;
}

static bool fill_bounded_list(const filler *job, const data_value *list, place to) {
    int32_t count = (int32_t)list->parts->len;
    while (count > 0 && is_blank(list->parts->pdata[count - 1])) count--;
    memcpy(to.at, &count, sizeof count);
    return fill_in_order(job, list, field_of(to, &to.type->fields[1]), true);
}

static bool fill(const filler *job, const data_value *value, place to) {
    if (is_blank(value)) return true;
    bool is_text = to.type->meaning == PH_MEANS_TEXT, is_array = to.count > 1 && !is_text;
    bool is_struct = !is_array && to.type->field_count && to.type != PH_TYPE(ph_duration);
    if (is_struct && ph_row_of(to.type)) return fill(job, value, field_of(to, ph_row_of(to.type)));
    if (value->form == DATA_FORM_RECORD)
        return is_struct
                   ? fill_record(job, value, to)
                   : refuse(job, value, to, g_strdup(is_array ? "make it a list" : "give it one"));
    if (is_struct && to.type->field_count == 1)
        return fill(job, value, field_of(to, &to.type->fields[0]));
    if (!is_array && !is_struct && value->text)
        return refuse(job, value, to, store_one(job, value, to));
    if (!is_array && !is_struct && (is_text || value->parts->len > 1))
        return refuse(job, value, to, g_strdup("give it one"));
    g_autoptr(data_value) split = value->text ? split_cell(job, value) : NULL;
    const data_value *list = split ? split : value;
    return is_struct && ph_is_bounded_list(to.type) ? fill_bounded_list(job, list, to)
                                                    : fill_in_order(job, list, to, !is_struct);
}

static bool add_rows(GByteArray *chunk, const filler *job) {
    const ph_type *type = job->table->type;
    ph_bytes description = {0};
    ph_write_description(&description, type);
    g_byte_array_append(chunk, description.items, (guint)description.count);
    PH_ARRAY_RELEASE(&description);
    g_autoptr(GByteArray) row = g_byte_array_set_size(g_byte_array_new(), type->size);
    place whole = {type, 1, row->data, "the row"};
    if (job->table->header && !fill(job, job->table->header, whole)) return false;
    for (guint i = 0; i < job->table->rows->parts->len; i++) {
        memset(row->data, 0, row->len);
        if (!fill(job, job->table->rows->parts->pdata[i], whole)) return false;
        g_byte_array_append(chunk, row->data, row->len);
    }
    return true;
}

GBytes *fill_chunk(const char *text, const data_table *table, const fill_hooks *hooks,
                   GError **error) {
    ph_data_header header = {table ? table->rows->parts->len : 0, (uint32_t)strlen(text) + 1};
    g_autoptr(GByteArray) chunk = g_byte_array_new();
    g_byte_array_append(chunk, (const uint8_t *)&header, sizeof header);
    g_byte_array_append(chunk, (const uint8_t *)text, header.text_size);
    if (table && !add_rows(chunk, &(filler){table, hooks, error})) return NULL;
    return g_byte_array_free_to_bytes(g_steal_pointer(&chunk));
}
