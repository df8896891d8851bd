/* Writes a language as pack/language_format.h lays it out. */
#include "import/language/catalog.h"
#include "import/language/pattern.h"

#include <string.h>

static size_t count_of(const char *text, uint8_t byte) {
    size_t count = 0;
    for (; *text; text++) count += (uint8_t)*text == byte;
    return count;
}

/* More fixed text comes first, and a number before any text. A format with no translation of its
 * own, which has no line, comes after all that have one. */
static int by_specificity(const void *a, const void *b) {
    const catalog_entry *entries[] = {*(const catalog_entry *const *)a,
                                      *(const catalog_entry *const *)b};
    long scores[2];
    for (int i = 0; i < 2; i++)
        scores[i] = (long)(strlen(entries[i]->source) - count_of(entries[i]->source, PH_MARK_TEXT));
    if (!entries[0]->line != !entries[1]->line) return entries[0]->line ? -1 : 1;
    if (scores[0] != scores[1]) return scores[0] > scores[1] ? -1 : 1;
    return strcmp(entries[0]->source, entries[1]->source);
}

static int by_hash(const void *a, const void *b) {
    uint32_t first = ((const ph_phrase *)a)->hash, second = ((const ph_phrase *)b)->hash;
    return (first > second) - (first < second);
}

static uint32_t add_text(GByteArray *chunk, const char *text) {
    uint32_t start = chunk->len;
    g_byte_array_append(chunk, (const uint8_t *)text, (guint)strlen(text) + 1);
    return start;
}

GBytes *messages_encode(const message_catalog *texts, guint index) {
    const catalog_language *language = texts->languages->pdata[index];
    g_autoptr(GPtrArray) exact = g_ptr_array_new();
    g_autoptr(GPtrArray) loose = g_ptr_array_new();
    for (guint i = 0; i < language->entries->len; i++) {
        catalog_entry *entry = language->entries->pdata[i];
        g_autofree char *markers = pattern_markers(entry->source);
        g_ptr_array_add(*markers ? loose : exact, entry);
    }
    g_ptr_array_sort(loose, by_specificity);
    ph_language_header header = language->header;
    header.phrase_count = exact->len;
    header.pattern_count = loose->len;
    size_t phrases_size = exact->len * sizeof(ph_phrase);
    size_t patterns_size = loose->len * sizeof(ph_pattern);
    GByteArray *chunk = g_byte_array_new();
    g_byte_array_set_size(chunk, (guint)(sizeof header + phrases_size + patterns_size));
    add_text(chunk, "");

    g_autoptr(GArray) phrases = g_array_new(false, false, sizeof(ph_phrase));
    for (guint i = 0; i < exact->len; i++) {
        const catalog_entry *entry = exact->pdata[i];
        size_t size = strlen(entry->source);
        ph_phrase phrase = {ph_hash_bytes(PH_PHRASE_HASH_START, entry->source, size),
                            ph_hash_bytes(PH_PHRASE_CHECK_START, entry->source, size),
                            add_text(chunk, entry->forms[0])};
        g_array_append_val(phrases, phrase);
    }
    g_array_sort(phrases, by_hash);

    ph_pattern *patterns = g_new0(ph_pattern, loose->len + 1);
    for (guint i = 0; i < loose->len; i++) {
        const catalog_entry *entry = loose->pdata[i];
        patterns[i].source = add_text(chunk, entry->source);
        for (const uint8_t *at = (const uint8_t *)entry->source; *at; at++)
            if (*at < PH_MARK_NUMBER) ph_note_byte(patterns[i].bytes, *at);
        patterns[i].translation = chunk->len;
        for (char **form = entry->forms; *form; form++, patterns[i].form_count++)
            add_text(chunk, *form);
    }
    memcpy(chunk->data, &header, sizeof header);
    if (exact->len) memcpy(chunk->data + sizeof header, phrases->data, phrases_size);
    memcpy(chunk->data + sizeof header + phrases_size, patterns, patterns_size);
    g_free(patterns);
    return g_byte_array_free_to_bytes(chunk);
}
