#include "packer/asset.h"

#include "packer/files.h"

#include <string.h>

static void clear_chunk(void *data) {
    finished_chunk *chunk = data;
    g_free(chunk->spelling);
    g_bytes_unref(chunk->bytes);
}

finished_work *finished_new(void) {
    finished_work *work = g_new(finished_work, 1);
    work->chunks = g_array_new(false, true, sizeof(finished_chunk));
    g_array_set_clear_func(work->chunks, clear_chunk);
    work->warnings = texts_new();
    return work;
}

void finished_free(finished_work *work) {
    g_array_unref(work->chunks);
    g_ptr_array_unref(work->warnings);
    g_free(work);
}

void finished_add(finished_work *work, const char *spelling, uint32_t part, ph_chunk_type type,
                  GBytes *bytes) {
    finished_chunk chunk = {g_strdup(spelling), part, type, bytes};
    g_array_append_val(work->chunks, chunk);
}

void finished_deliver(const finished_work *work, pack_writer *writer, GPtrArray *warnings) {
    for (guint i = 0; i < work->chunks->len; i++) {
        const finished_chunk *chunk = &g_array_index(work->chunks, finished_chunk, i);
        pack_writer_add(writer, chunk->spelling, chunk->part, chunk->type, chunk->bytes);
    }
    for (guint i = 0; i < work->warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(work->warnings->pdata[i]));
}

void finished_describe(archive *file, void *object) {
    finished_work *work = object;
    archive_texts(file, work->warnings);
    archive_length(file, work->chunks);
    for (guint i = 0; i < work->chunks->len; i++) {
        finished_chunk *chunk = &g_array_index(work->chunks, finished_chunk, i);
        archive_text(file, &chunk->spelling);
        ARCHIVE_VALUE(file, chunk->part);
        ARCHIVE_VALUE(file, chunk->type);
        archive_block(file, &chunk->bytes);
    }
}

static void clear_object(void *object) {
    g_free(((asset_object *)object)->class_name);
    g_free(((asset_object *)object)->file);
}

static void free_part(void *part) {
    if (part) asset_free(part);
}

asset *asset_new(const char *path) {
    asset *made = g_new(asset, 1);
    *made = (asset){.path = g_strdup(path),
                    .inputs = texts_new(),
                    .digests = texts_new(),
                    .names = texts_new(),
                    .parts = g_ptr_array_new_with_free_func(free_part),
                    .references = texts_new(),
                    .finished = finished_new(),
                    .sheets = art_sheets_new(),
                    .objects = g_array_new(false, true, sizeof(asset_object))};
    g_array_set_clear_func(made->objects, clear_object);
    return made;
}

void asset_free(asset *old) {
    char *texts[] = {old->path,     old->key,   old->label,  old->prefix,
                     old->spelling, old->error, old->letters};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) g_free(texts[i]);
    g_ptr_array_unref(old->parts);
    g_ptr_array_unref(old->references);
    g_ptr_array_unref(old->inputs);
    g_ptr_array_unref(old->digests);
    g_ptr_array_unref(old->names);
    finished_free(old->finished);
    g_array_unref(old->sheets);
    g_array_unref(old->objects);
    g_free(old);
}

void asset_empty(asset *old) {
    old->kind = ASSET_NONE;
    g_clear_pointer(&old->spelling, g_free);
    GPtrArray *lists[] = {old->names, old->parts, old->references, old->finished->warnings};
    GArray *arrays[] = {old->finished->chunks, old->sheets, old->objects};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) g_ptr_array_set_size(lists[i], 0);
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) g_array_set_size(arrays[i], 0);
}

static void respell(char **text, const char *from, const char *to) {
    if (strcmp(*text, from) != 0) return;
    g_free(*text);
    *text = g_strdup(to);
}

void asset_respell(asset *named, const char *spelling) {
    g_autofree char *former = g_steal_pointer(&named->spelling);
    named->spelling = g_strdup(spelling);
    for (guint i = 0; i < named->finished->chunks->len; i++)
        respell(&g_array_index(named->finished->chunks, finished_chunk, i).spelling, former,
                spelling);
    for (guint i = 0; i < named->sheets->len; i++)
        respell(&g_array_index(named->sheets, art_sheet, i).spelling, former, spelling);
}

static GBytes **level_chunk(const asset *level) {
    return &g_array_index(level->finished->chunks, finished_chunk, 0).bytes;
}

ph_level_data asset_level_tables(const asset *level) {
    ph_level_data tables = {0};
    size_t size = 0;
    const void *chunk = g_bytes_get_data(*level_chunk(level), &size);
    ph_level_find_tables(&tables, (uint8_t *)chunk, (uint32_t)size);
    return tables;
}

GBytes *asset_level_copy(const asset *level) {
    size_t size = 0;
    const void *chunk = g_bytes_get_data(*level_chunk(level), &size);
    return g_bytes_new(chunk, size);
}

void asset_level_replace(asset *level, GBytes *chunk) {
    g_bytes_unref(*level_chunk(level));
    *level_chunk(level) = chunk;
}

art_sheet *asset_add_sheet(asset *owner, const char *path, uint32_t part) {
    g_array_set_size(owner->sheets, owner->sheets->len + 1);
    art_sheet *sheet = &g_array_index(owner->sheets, art_sheet, owner->sheets->len - 1);
    art_begin(sheet, path, owner->spelling, part);
    return sheet;
}

static void describe_object(archive *file, asset_object *object) {
    ARCHIVE_VALUE(file, object->id);
    ARCHIVE_VALUE(file, object->line);
    archive_text(file, &object->file);
    archive_text(file, &object->class_name);
}

void asset_describe(archive *file, void *object) {
    asset *described = object;
    ARCHIVE_VALUE(file, described->kind);
    ARCHIVE_VALUE(file, described->frame);
    ARCHIVE_VALUE(file, described->place);
    ARCHIVE_VALUE(file, described->yields);
    ARCHIVE_VALUE(file, described->on_demand);
    char **texts[] = {&described->key,      &described->label, &described->prefix,
                      &described->spelling, &described->error, &described->letters};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) archive_text(file, texts[i]);
    archive_texts(file, described->references);
    guint parts = described->parts->len;
    ARCHIVE_VALUE(file, parts);
    for (guint i = 0; i < parts; i++) {
        if (archive_loading(file)) g_ptr_array_add(described->parts, asset_new(described->path));
        asset_describe(file, described->parts->pdata[i]);
    }
    archive_texts(file, described->inputs);
    archive_texts(file, described->digests);
    archive_texts(file, described->names);
    finished_describe(file, described->finished);
    archive_length(file, described->sheets);
    for (guint i = 0; i < described->sheets->len; i++)
        art_describe(file, &g_array_index(described->sheets, art_sheet, i));
    archive_length(file, described->objects);
    for (guint i = 0; i < described->objects->len; i++)
        describe_object(file, &g_array_index(described->objects, asset_object, i));
}
