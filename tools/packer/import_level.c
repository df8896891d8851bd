#include "level/level.h"
#include "packer/files.h"
#include "packer/import.h"

static void add_art(asset *into, const level_art *art) {
    art_sheet *sheet = asset_add_sheet(into, art->path, art->part);
    sheet->backdrop = art->backdrop;
    for (guint i = 0; i < art->frames->len; i++) {
        const level_frame *frame = &g_array_index(art->frames, level_frame, i);
        rgba_picture picture = {frame->width, frame->height, (rgba *)frame->rgba};
        art_add_picture(sheet, &picture, frame->x, frame->y);
    }
    art_end(sheet);
}

static void add_object(asset *into, const level_spawn *spawn) {
    asset_object object = {spawn->id, spawn->line, g_strdup(spawn->class_name), texts_new(),
                           texts_new()};
    for (guint i = 0; i < spawn->properties->len; i++) {
        const level_property *property = &g_array_index(spawn->properties, level_property, i);
        g_ptr_array_add(object.properties, g_strdup(property->name));
        g_ptr_array_add(object.values, g_strdup(property->text));
    }
    g_array_append_val(into->objects, object);
}

bool import_level(asset *into, const import_options *options, GError **error) {
    level_options wanted = {.preview = options->preview, .no_objects = options->no_objects};
    g_autoptr(compiled_level) level = level_compile(into->path, wanted, error);
    if (!level || !import_name(into, ASSET_LEVEL, "LEVEL", error)) return false;
    finished_add(into->finished, into->spelling, 0, PH_CHUNK_LEVEL, g_bytes_ref(level->chunk));
    into->frame =
        (ph_rect){level->frame.x, level->frame.y, level->frame.width, level->frame.height};
    for (guint i = 0; i < level->art->len; i++)
        add_art(into, &g_array_index(level->art, level_art, i));
    for (guint i = 0; i < level->spawns->len; i++)
        add_object(into, &g_array_index(level->spawns, level_spawn, i));
    return true;
}
