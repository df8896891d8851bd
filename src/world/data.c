#include "world/kinds.h"

#include <phosphor/data.h>

static ph_data_store *const store = &ph_world.data;

static _Noreturn void fail_damaged(const ph_chunk *chunk) {
    ph_fail("%s is damaged; install the game again", ph_pack_name(ph_world.pack, chunk));
}

static const char *load_chunk(const ph_chunk *chunk, size_t least_size) {
    const char *bytes = ph_pack_load(ph_world.pack, chunk, NULL);
    if (!bytes || chunk->size < least_size) fail_damaged(chunk);
    return bytes;
}

static const ph_chunk *chunk_of(ph_data_id data) {
    const ph_chunk *chunk = ph_pack_find(ph_world.pack, data, 0);
    if (!chunk || chunk->type != PH_CHUNK_DATA)
        ph_fail("%s is not a data file that the game reads; use a DATA_ name from assets.h",
                chunk  ? ph_pack_name(ph_world.pack, chunk)
                : data ? "an unknown id"
                       : "the id 0");
    return chunk;
}

static const char *name_of(ph_data_id data) {
    return ph_pack_name(ph_world.pack, chunk_of(data));
}

static ph_data_file *load_file(ph_data_id data) {
    const ph_chunk *chunk = chunk_of(data);
    const ph_data_header *header = (const void *)load_chunk(chunk, sizeof *header);
    const char *text = (const char *)(header + 1);
    uint32_t size = chunk->size - (uint32_t)sizeof *header;
    if (header->text_size - 1 >= size || text[header->text_size - 1] || header->row_count > size)
        fail_damaged(chunk);
    ph_data_file *file = PH_ARRAY_PUSH(&store->files, "its data");
    *file =
        (ph_data_file){.id = data,
                       .row_count = (int32_t)header->row_count,
                       .text = text,
                       .stored = ph_reader_of(text + header->text_size, size - header->text_size)};
    return file;
}

static ph_data_file *file_of(ph_data_id data) {
    for (int32_t i = 0; i < store->files.count; i++)
        if (store->files.items[i].id == data) return &store->files.items[i];
    return load_file(data);
}

static ph_data_file *table_of(ph_data_id data) {
    ph_data_file *file = file_of(data);
    if (file->stored.at == file->stored.end)
        ph_fail("%s fills no struct; read its rows with PH_DATA, and name its columns as the "
                "struct's fields",
                name_of(data));
    return file;
}

static void read_rows(ph_data_file *file, const ph_type *type) {
    ph_reader stored = file->stored, description = ph_read_description(&stored);
    if ((uint64_t)file->row_count * type->size > INT32_MAX) fail_damaged(chunk_of(file->id));
    file->rows = ph_reserve((size_t)file->row_count * type->size, "its data");
    for (size_t i = 0; i < (size_t)file->row_count; i++)
        ph_read_data(&stored, description, type, file->rows + i * type->size);
    if (stored.failed) fail_damaged(chunk_of(file->id));
    file->type = type;
}

const void *ph_data_row_(const ph_type *type, ph_data_id data, int row) {
    ph_data_file *file = table_of(data);
    if (!file->type) read_rows(file, type);
    if (!ph_type_fits(file->type, type))
        ph_fail("PH_DATA asked for a %s, and the rows of %s are each a %s; use one struct",
                type->name, name_of(data), file->type->name);
    if (row < 0 || row >= file->row_count)
        ph_fail("PH_DATA asked for row %d of %s, which has %d; keep below ph_data_count", row,
                name_of(data), (int)file->row_count);
    return file->rows + (size_t)row * type->size;
}

ph_data_id ph_data_of_(const ph_type *type, ph_data_id data) {
    (void)type;
    return data;
}

int ph_data_count(ph_data_id data) {
    return table_of(data)->row_count;
}

const char *ph_data_text(ph_data_id data) {
    return file_of(data)->text;
}

static bool load_strings(void) {
    const ph_chunk *chunk = ph_pack_find(ph_world.pack, ph_id_of(PH_STRINGS_NAME), 0);
    if (!chunk) return false;
    const char *bytes = load_chunk(chunk, sizeof(uint32_t) + sizeof(ph_string_entry));
    uint32_t count = *(const uint32_t *)(const void *)bytes;
    if (count > (chunk->size - sizeof count) / sizeof(ph_string_entry) || bytes[chunk->size - 1])
        fail_damaged(chunk);
    store->strings = bytes;
    store->strings_size = chunk->size;
    return true;
}

/* An id from a save or from before a reload may name a text that has since been changed. */
const char *ph_string(ph_string_id string) {
    if (!string || (!store->strings && !load_strings())) return "";
    const uint32_t *total = (const void *)store->strings;
    const ph_string_entry *entry = (const void *)(total + 1);
    for (uint32_t count = *total; count > 1; count -= count / 2)
        if (entry[count / 2].id <= string) entry += count / 2;
    return entry->id == string && entry->text < store->strings_size ? store->strings + entry->text
                                                                    : "";
}

const ph_kind *ph_kind_from_id(ph_kind_id kind) {
    const ph_kind_info *info = ph_kind_info_named(kind);
    return info ? info->kind : NULL;
}
