/* What a data file is to be depends on the game's C, so data.c converts it later, and languages.c
 * gathers the translations. Here each is only checked, and its letters and names are noted. */
#include "import/data/text.h"
#include "import/data/value.h"
#include "import/language/catalog.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/letters.h"

#include <string.h>

static void add_reference(GHashTable *references, const char *text) {
    enum { LONGEST_NAME = 200 };
    if (strlen(text) <= LONGEST_NAME && text[strspn(text, "0123456789.-")])
        g_hash_table_add(references, g_strdup(text));
}

static void note_json(const data_value *value, letter_set *letters, GHashTable *references) {
    if (value->key) letters_add(letters, value->key);
    if (value->key) add_reference(references, value->key);
    if (value->form == DATA_FORM_TEXT) letters_add(letters, value->text);
    if (value->form == DATA_FORM_TEXT) add_reference(references, value->text);
    for (guint i = 0; value->parts && i < value->parts->len; i++)
        note_json(value->parts->pdata[i], letters, references);
}

/* The delimiter is not known without the struct, so any of them parts two names. */
static void note_cells(const char *text, GHashTable *references) {
    g_auto(GStrv) cells = g_strsplit_set(text, ",;\t|\n\"", -1);
    for (char **cell = cells; *cell; cell++) add_reference(references, g_strstrip(*cell));
}

bool import_translations(asset *into, const import_options *options G_GNUC_UNUSED, GError **error) {
    g_autoptr(message_catalog) texts = messages_new("en");
    if (!messages_read(texts, into->path, error)) return false;
    g_autoptr(letter_set) letters = letters_new();
    for (guint i = 0; i < texts->languages->len; i++) {
        const catalog_language *language = texts->languages->pdata[i];
        letters_add(letters, language->header.name);
        for (guint n = 0; n < language->entries->len; n++)
            for (char **form = ((catalog_entry *)language->entries->pdata[n])->forms; *form; form++)
                letters_add(letters, *form);
    }
    into->kind = ASSET_TRANSLATIONS;
    into->letters = letters_past_ascii(letters);
    g_clear_pointer(&into->prefix, g_free);
    return true;
}

bool import_data(asset *into, const import_options *options, GError **error) {
    bool is_json = FILE_ENDS_IN(into->path, "json"), is_prose = FILE_ENDS_IN(into->path, "txt");
    if (!is_json && !is_prose && !options->named && messages_is_spreadsheet(into->path))
        return import_translations(into, options, error);
    /* A licence in some old encoding is no mistake. */
    g_autofree char *text = text_load(into->path, is_prose && !options->named ? NULL : error);
    if (!text) return is_prose && !options->named;
    g_autoptr(data_value) json = is_json ? data_value_from_json(into->path, text, error) : NULL;
    if (is_json && !json) return false;
    g_autoptr(letter_set) letters = letters_new();
    g_autoptr(GHashTable) references = texts_set_new();
    if (json) note_json(json, letters, references);
    if (!json) letters_add(letters, text);
    if (!json && (!is_prose || options->named)) note_cells(text, references);
    GHashTableIter each;
    g_hash_table_iter_init(&each, references);
    for (void *reference; g_hash_table_iter_next(&each, &reference, NULL);)
        g_ptr_array_add(into->references, g_strdup(reference));
    texts_sort_unique(into->references);
    into->letters = letters_past_ascii(letters);
    import_name(into, ASSET_DATA, "DATA");
    return true;
}
