#include "packer/asset.h"

#include "packer/files.h"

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

static void clear_object(void *data) {
    asset_object *object = data;
    g_free(object->class_name);
    g_ptr_array_unref(object->properties);
    g_ptr_array_unref(object->values);
}

asset *asset_new(const char *path) {
    asset *made = g_new(asset, 1);
    *made = (asset){.path = g_strdup(path),
                    .inputs = texts_new(),
                    .digests = texts_new(),
                    .names = texts_new(),
                    .finished = finished_new(),
                    .sheets = art_sheets_new(),
                    .objects = g_array_new(false, true, sizeof(asset_object))};
    g_array_set_clear_func(made->objects, clear_object);
    return made;
}

void asset_free(asset *old) {
    g_free(old->path);
    g_free(old->spelling);
    g_ptr_array_unref(old->inputs);
    g_ptr_array_unref(old->digests);
    g_ptr_array_unref(old->names);
    finished_free(old->finished);
    g_array_unref(old->sheets);
    g_array_unref(old->objects);
    g_free(old);
}

art_sheet *asset_add_sheet(asset *owner, const char *path, uint32_t part) {
    g_array_set_size(owner->sheets, owner->sheets->len + 1);
    art_sheet *sheet = &g_array_index(owner->sheets, art_sheet, owner->sheets->len - 1);
    art_begin(sheet, path, owner->spelling, part);
    return sheet;
}

static void describe_object(archive *file, asset_object *object) {
    if (archive_loading(file)) {
        object->properties = texts_new();
        object->values = texts_new();
    }
    ARCHIVE_VALUE(file, object->id);
    ARCHIVE_VALUE(file, object->line);
    archive_text(file, &object->class_name);
    archive_texts(file, object->properties);
    archive_texts(file, object->values);
}

void asset_describe(archive *file, void *object) {
    asset *described = object;
    ARCHIVE_VALUE(file, described->kind);
    ARCHIVE_VALUE(file, described->frame);
    archive_text(file, &described->spelling);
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
