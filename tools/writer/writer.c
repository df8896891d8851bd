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

GBytes *pack_writer_bytes(pack_writer *writer, GError **error) {
    if (!writer->has_settings) pack_writer_set_settings(writer, &(ph_settings)PH_DEFAULT_SETTINGS);
    GArray *entries = writer->entries;
    g_autoptr(GString) names = g_string_new(NULL);
    if (!name_entries(entries, names, error)) return NULL;

    size_t names_at = sizeof(ph_pack_header) + entries->len * sizeof(ph_chunk);
    size_t chunks_at = names_at + names->len, size = chunks_at;
    for (guint i = 0; i < entries->len; i++)
        size += g_bytes_get_size(g_array_index(entries, entry, i).bytes);
    if (size > INT32_MAX) {
        mistake(error, "assets", 0, "the pack would be past the limit of 2 GiB; remove some");
        return NULL;
    }

    uint8_t *pack = g_malloc(size), *directory = pack + sizeof(ph_pack_header);
    memcpy(pack + names_at, names->str, names->len);
    size_t offset = chunks_at;
    for (guint i = 0; i < entries->len; i++) {
        entry *next = &g_array_index(entries, entry, i);
        size_t length = 0;
        const void *bytes = g_bytes_get_data(next->bytes, &length);
        if (length) memcpy(pack + offset, bytes, length);
        next->chunk.offset = (uint32_t)offset;
        next->chunk.size = (uint32_t)length;
        next->chunk.checksum = ph_hash_bytes(PH_HASH_START, pack + offset, length);
        memcpy(directory + i * sizeof(ph_chunk), &next->chunk, sizeof(ph_chunk));
        offset += length;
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
