#include "packer/data.h"

#include "base/hash.h"
#include "base/timer.h"
#include "common/intern.h"
#include "common/spelling.h"
#include "common/suggest.h"
#include "import/data/dialogue.h"
#include "import/data/fill.h"
#include "import/data/text.h"
#include "pack/data_format.h"
#include "packer/code/tables.h"
#include "packer/files.h"
#include "packer/naming.h"

#include <string.h>

typedef struct converter {
    game_code *code;
    name_table *names;
    const GPtrArray *assets;
    GHashTable *ids;   /* as names_ids gives them */
    GTree *strings;    /* interned texts, by their ids */
    const asset *file; /* the one being converted */
} converter;

static void note_text(const char *text, long line, void *context) {
    const converter *job = context;
    unit_text found = {text_intern(text), text_intern(job->file->path), NULL, (uint32_t)line};
    g_array_append_val(job->code->texts, found);
}

static void note_color(uint32_t rgb, long line, void *context) {
    const converter *job = context;
    g_array_append_val(job->code->colors, rgb);
    g_ptr_array_add(job->code->color_lines, g_strdup_printf("%s:%ld", job->file->path, line));
}

/* An id is a hash of the text, so that one in a save outlasts edits to the other rows. */
static ph_string_id add_string(const converter *job, const char *text) {
    ph_string_id id = ph_hash_bytes(PH_HASH_START, text, strlen(text));
    for (const char *holder; !id || ((holder = g_tree_lookup(job->strings, GUINT_TO_POINTER(id))) &&
                                     strcmp(holder, text) != 0);)
        id++;
    g_tree_insert(job->strings, GUINT_TO_POINTER(id), (char *)text_intern(text));
    return id;
}

/* Each find_ call gives NULL, or what to do. */

static char *find_enumerator(const ph_type *type, const char *text, int64_t *value) {
    const unit_enumerator *member = table_enumerators(type);
    if (!member) return g_strdup("make it a whole number");
    if (table_enum_value(type, text, value)) return NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (; member->name; member++) g_ptr_array_add(names, (char *)member->name);
    g_ptr_array_add(names, NULL);
    return suggest_advice(text, (const char *const *)names->pdata);
}

static char *find_kind(const game_code *code, const char *text, int64_t *value) {
    *value = ph_hash_name(text);
    if (code_kind_named(code, text) || !code->complete) return NULL;
    g_autofree char *advice = code_advice_on_kind(code, text);
    return g_strconcat("that is not a kind in this game; ", advice, NULL);
}

static char *find_asset(const converter *job, const char *prefix, const char *text,
                        int64_t *value) {
    g_autofree char *spelled = names_spell(job->names, job->file, text);
    const asset *meant = names_find(job->names, prefix, spelled);
    if (meant) {
        *value = ph_hash_name(meant->spelling);
        return NULL;
    }
    char *trouble = names_trouble(job->names, prefix, spelled);
    return trouble ? trouble
                   : g_strdup_printf("the game has no %s_%s; give the name or path of one", prefix,
                                     spelled);
}

static bool has_animation(const GPtrArray *assets, ph_anim_id id) {
    for (guint i = 0; i < assets->len; i++) {
        const GPtrArray *inner = ((const asset *)assets->pdata[i])->names;
        for (guint n = 0; n < inner->len; n++)
            if (ph_hash_name(inner->pdata[n]) == id) return true;
    }
    return false;
}

static char *find_name(const ph_type *type, const char *text, long line, int64_t *value,
                       void *context) {
    const converter *job = context;
    if (type->meaning != PH_MEANS_ID) return find_enumerator(type, text, value);
    if (type == PH_TYPE(ph_kind_id)) return find_kind(job->code, text, value);
    if (type == PH_TYPE(ph_string_id)) {
        note_text(text, line, context);
        *value = add_string(job, text);
        return NULL;
    }
    g_autofree char *prefix = g_strndup(type->prefix, strcspn(type->prefix, "_"));
    if (g_strv_contains(naming_prefixes, prefix)) return find_asset(job, prefix, text, value);
    g_autofree char *spelling =
        g_str_has_prefix(text, type->prefix) ? g_strdup(text) : spelling_of(prefix, text);
    ph_id id = spelling ? ph_hash_name(spelling) : 0;
    /* As ph_id_of does, this follows another name of an asset to its id. */
    void *aliased = g_hash_table_lookup(job->ids, GUINT_TO_POINTER(id));
    *value = aliased ? GPOINTER_TO_UINT(aliased) : id;
    return type == PH_TYPE(ph_anim_id) && !has_animation(job->assets, id)
               ? g_strdup("make it the name of an animation")
               : NULL;
}

/* How the game reads a file. */
typedef struct purpose {
    const code_reading *table; /* A PH_DATA that names it, or NULL. */
    bool as_text, any_text;    /* The second is for a ph_data_text whose id is not a constant. */
    bool is_named;             /* in the C */
} purpose;

static bool means(const converter *job, const char *name) {
    return g_str_has_prefix(name, "DATA_") && names_find(job->names, "DATA", name) == job->file;
}

static bool find_purpose(const converter *job, purpose *found, GError **error) {
    for (guint i = 0; i < job->code->uses->len; i++)
        found->is_named |= means(job, job->code->uses->pdata[i]);
    for (guint i = 0; i < job->code->readings->len; i++) {
        const code_reading *next = &g_array_index(job->code->readings, code_reading, i);
        found->any_text |= !next->at.data && !next->type;
        if (!next->at.data || !means(job, next->at.data)) continue;
        found->as_text |= !next->type;
        if (next->type && found->table && next->at.table != found->table->at.table)
            return mistake(error, next->at.file, (long)next->at.line,
                           "%s is read as %s here, and as %s at %s:%u; use one struct for it",
                           next->at.data, next->at.table, found->table->at.table,
                           found->table->at.file, found->table->at.line);
        if (next->type) found->table = next;
    }
    return true;
}

/* A PH_DATA whose id is not a constant may read any file. It takes those whose columns fit it
 * best, and also one that the C names and has no other use for. */
static const ph_type *likeliest_type(const converter *job, const char *text, purpose wanted) {
    bool must_fit = !wanted.is_named || wanted.any_text;
    int best = must_fit ? 0 : INT_MIN;
    const ph_type *type = NULL;
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    for (guint i = 0; !wanted.as_text && i < job->code->readings->len; i++) {
        const code_reading *next = &g_array_index(job->code->readings, code_reading, i);
        if (next->at.data || !next->type || !g_hash_table_add(tried, (char *)next->at.table))
            continue;
        g_autoptr(data_table) table = table_read(job->file->path, text, next->type, NULL);
        int fit = table ? table_fit(table) : INT_MIN + 1;
        if (fit <= best) continue;
        best = fit;
        type = next->type;
    }
    return type;
}

static void note_lines(converter *job, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (long i = 0; lines[i]; i++)
        if (*lines[i]) note_text(lines[i], i + 1, job);
}

static bool reads_any_file(const game_code *code) {
    for (guint i = 0; i < code->readings->len; i++)
        if (!g_array_index(code->readings, code_reading, i).at.data) return true;
    return false;
}

static bool convert(converter *job, asset *file, GError **error) {
    purpose wanted = {0};
    job->file = file;
    if (!find_purpose(job, &wanted, error)) return false;
    if (!wanted.is_named && !reads_any_file(job->code)) return true;
    g_autofree char *text = text_load(file->path, error);
    if (!text) return false;
    const ph_type *type = wanted.table ? wanted.table->type : likeliest_type(job, text, wanted);
    g_autoptr(data_table) table = type ? table_read(file->path, text, type, error) : NULL;
    if (type && !table) return false;
    bool as_text = wanted.as_text ||
                   (wanted.any_text && (FILE_ENDS_IN(file->path, "txt") || (file->used && !type)));
    if (!type && !as_text && !wanted.is_named) return true;
    if (as_text) note_lines(job, text);
    fill_hooks hooks = {find_name, note_text, note_color, job};
    g_autoptr(GBytes) chunk = fill_chunk(as_text ? text : "", table, &hooks, error);
    if (!chunk || (table && !dialogue_check(table, error))) return false;
    finished_add(file->finished, file->spelling, 0, PH_CHUNK_DATA, g_steal_pointer(&chunk));
    return true;
}

static int compare_ids(const void *a, const void *b) {
    return (GPOINTER_TO_UINT(a) > GPOINTER_TO_UINT(b)) -
           (GPOINTER_TO_UINT(a) < GPOINTER_TO_UINT(b));
}

static GBytes *strings_chunk(GTree *strings) {
    uint32_t count = (uint32_t)g_tree_nnodes(strings), at = sizeof count;
    if (count == 0) return NULL;
    GByteArray *chunk =
        g_byte_array_append(g_byte_array_new(), (const uint8_t *)&count, sizeof count);
    g_byte_array_set_size(chunk, at + count * (guint)sizeof(ph_string_entry));
    for (GTreeNode *node = g_tree_node_first(strings); node; node = g_tree_node_next(node)) {
        ph_string_entry entry = {GPOINTER_TO_UINT(g_tree_node_key(node)), chunk->len};
        memcpy(chunk->data + at, &entry, sizeof entry);
        at += sizeof entry;
        g_byte_array_append(chunk, g_tree_node_value(node),
                            (guint)strlen(g_tree_node_value(node)) + 1);
    }
    return g_byte_array_free_to_bytes(chunk);
}

GBytes *data_convert(packed_game *game, game_code *code, name_table *names, GPtrArray *mistakes) {
    g_autoptr(GHashTable) ids = names_ids(names);
    g_autoptr(GTree) strings = g_tree_new(compare_ids);
    converter job = {code, names, game->assets, ids, strings, NULL};
    ph_tick_rate_set(game->settings.tick_rate); /* for durations */
    for (guint i = 0; i < game->assets->len; i++) {
        asset *file = game->assets->pdata[i];
        g_autoptr(GError) error = NULL;
        /* An error in the C may hide a field, and stops the build in any case. */
        if (file->kind != ASSET_DATA || convert(&job, file, &error) || code->files_with_errors)
            continue;
        if (file == game->focus || file->used)
            g_ptr_array_add(file == game->focus ? game->mistakes : mistakes,
                            g_strdup(error->message));
        else
            file->error = g_strdup(error->message);
    }
    return strings_chunk(strings);
}
