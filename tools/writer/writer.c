#include "writer/writer.h"

#include "base/hash.h"

#include <string.h>

typedef struct entry {
    ph_chunk chunk;
    char *spelling;
    GBytes *bytes;
} entry;

struct pack_writer {
    GArray *entries;
    bool has_settings;
};

static void clear_entry(void *data) {
    entry *old = data;
    g_free(old->spelling);
    g_bytes_unref(old->bytes);
}

pack_writer *pack_writer_new(void) {
    pack_writer *writer = g_new0(pack_writer, 1);
    writer->entries = g_array_new(false, false, sizeof(entry));
    g_array_set_clear_func(writer->entries, clear_entry);
    return writer;
}

void pack_writer_free(pack_writer *writer) {
    g_array_unref(writer->entries);
    g_free(writer);
}

void pack_writer_add(pack_writer *writer, const char *spelling, uint32_t part, ph_chunk_type type,
                     GBytes *bytes) {
    entry added = {.chunk = {.id = ph_hash_name(spelling), .part = part, .type = type},
                   .spelling = g_strdup(spelling),
                   .bytes = g_bytes_ref(bytes)};
    g_array_append_val(writer->entries, added);
    if (type == PH_CHUNK_SETTINGS) writer->has_settings = true;
}

void pack_writer_add_copy(pack_writer *writer, const char *spelling, uint32_t part,
                          ph_chunk_type type, const void *bytes, size_t size) {
    g_autoptr(GBytes) copy = g_bytes_new(bytes, size);
    pack_writer_add(writer, spelling, part, type, copy);
}

void pack_writer_add_parts(pack_writer *writer, const char *spelling, ph_chunk_type type,
                           const GPtrArray *parts) {
    for (guint i = 0; i < parts->len; i++)
        pack_writer_add(writer, spelling, i, type, parts->pdata[i]);
}

void pack_writer_set_settings(pack_writer *writer, const ph_settings *settings) {
    pack_writer_add_copy(writer, PH_SETTINGS_NAME, 0, PH_CHUNK_SETTINGS, settings,
                         sizeof *settings);
}

static int compare_entries(const void *first, const void *second) {
    const ph_chunk *a = &((const entry *)first)->chunk, *b = &((const entry *)second)->chunk;
    if (a->id != b->id) return a->id < b->id ? -1 : 1;
    return (a->part > b->part) - (a->part < b->part);
}

/* Sorts the directory and gives each id its place in `names`. */
static bool name_entries(GArray *entries, GString *names, GError **error) {
    g_array_sort(entries, compare_entries);
    for (guint i = 0; i < entries->len; i++) {
        entry *next = &g_array_index(entries, entry, i), *last = i ? next - 1 : NULL;
        if (last && last->chunk.id == next->chunk.id) {
            if (last->chunk.part == next->chunk.part || strcmp(last->spelling, next->spelling) != 0)
                return mistake(error, next->spelling, 0, "%s has the same id; rename one of them",
                               last->spelling);
            next->chunk.name = last->chunk.name;
            continue;
        }
        next->chunk.name = (uint32_t)names->len;
        g_string_append_len(names, next->spelling, (gssize)strlen(next->spelling) + 1);
    }
    return true;
}

static guint hash_contents(const void *one) {
    return ((const entry *)one)->chunk.checksum;
}

static gboolean contents_match(const void *first, const void *second) {
    const entry *a = first, *b = second;
    return a->bytes == b->bytes || g_bytes_equal(a->bytes, b->bytes);
}

/* Gives each chunk its place after `start`, and gives their end. Equal chunks get one place. */
static uint64_t place_chunks(GArray *entries, uint64_t start, GPtrArray *stored) {
    g_autoptr(GHashTable) by_bytes = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_contents = g_hash_table_new(hash_contents, contents_match);
    for (guint i = 0; i < entries->len; i++) {
        entry *next = &g_array_index(entries, entry, i);
        size_t length = 0;
        const void *bytes = g_bytes_get_data(next->bytes, &length);
        const entry *twin = g_hash_table_lookup(by_bytes, next->bytes);
        next->chunk.size = (uint32_t)length;
        next->chunk.checksum =
            twin ? twin->chunk.checksum : ph_hash_bytes(PH_HASH_START, bytes, length);
        if (!twin) twin = g_hash_table_lookup(by_contents, next);
        next->chunk.offset = twin ? twin->chunk.offset : (uint32_t)start;
        g_hash_table_insert(by_bytes, next->bytes, next);
        if (twin) continue;
        g_hash_table_add(by_contents, next);
        g_ptr_array_add(stored, next);
        start += length;
    }
    return start;
}

/* What a game may load all at once, however many of those chunks are equal. */
static uint64_t resident_size(const GArray *entries) {
    uint64_t size = 0;
    for (guint i = 0; i < entries->len; i++)
        if (g_array_index(entries, entry, i).chunk.part == 0)
            size += g_array_index(entries, entry, i).chunk.size;
    return size;
}

GBytes *pack_writer_bytes(pack_writer *writer, GError **error) {
    if (!writer->has_settings) pack_writer_set_settings(writer, &(ph_settings)PH_DEFAULT_SETTINGS);
    GArray *entries = writer->entries;
    g_autoptr(GString) names = g_string_new(NULL);
    if (!name_entries(entries, names, error)) return NULL;

    size_t names_at = sizeof(ph_pack_header) + entries->len * sizeof(ph_chunk);
    size_t chunks_at = names_at + names->len;
    g_autoptr(GPtrArray) stored = g_ptr_array_new();
    uint64_t size = place_chunks(entries, chunks_at, stored);
    if (size > INT32_MAX || resident_size(entries) > INT32_MAX) {
        mistake(error, "assets", 0, "the pack would be past the limit of 2 GiB; remove some");
        return NULL;
    }

    uint8_t *pack = g_malloc(size), *directory = pack + sizeof(ph_pack_header);
    memcpy(pack + names_at, names->str, names->len);
    for (guint i = 0; i < entries->len; i++)
        memcpy(directory + i * sizeof(ph_chunk), &g_array_index(entries, entry, i).chunk,
               sizeof(ph_chunk));
    for (guint i = 0; i < stored->len; i++) {
        const entry *next = stored->pdata[i];
        if (next->chunk.size)
            memcpy(pack + next->chunk.offset, g_bytes_get_data(next->bytes, NULL),
                   next->chunk.size);
    }
    ph_pack_header header = {
        .version = PH_PACK_VERSION,
        .size = (uint32_t)size,
        .chunk_count = entries->len,
        .names_size = (uint32_t)names->len,
        .checksum = ph_hash_bytes(PH_HASH_START, directory, chunks_at - sizeof header)};
    memcpy(header.magic, PH_PACK_MAGIC, sizeof header.magic);
    memcpy(pack, &header, sizeof header);
    return g_bytes_new_take(pack, size);
}
