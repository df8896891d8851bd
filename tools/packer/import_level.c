#include "import/ldtk/ldtk.h"
#include "import/tiled/world.h"
#include "level/level.h"
#include "packer/files.h"
#include "packer/import.h"
#include "packer/letters.h"

static void add_art(asset *into, const level_art *art) {
    art_sheet *sheet = asset_add_sheet(into, art->path, art->part);
    sheet->backdrop = art->backdrop;
    ARRAY_EACH (const level_frame, frame, art->frames)
        art_add_picture(sheet, frame->picture, frame->x, frame->y);
    art_end(sheet);
}

static void add_object(asset *into, const level_spawn *spawn) {
    level_source at = spawn->object->source;
    asset_object object = {spawn->id,
                           g_strcmp0(at.file, into->path) == 0 ? NULL : g_strdup(at.file), at.line,
                           g_strdup(spawn->object->class_name)};
    g_array_append_val(into->objects, object);
}

static void add_references(asset *level) {
    ph_level_data tables = asset_level_tables(level);
    for (uint32_t i = 0; i < tables.header.count.properties; i++)
        if (tables.properties[i].type == PH_PROPERTY_TEXT ||
            tables.properties[i].type == PH_PROPERTY_FILE)
            g_ptr_array_add(level->references, g_strdup(tables.text + tables.properties[i].text));
    texts_sort_unique(level->references);
    g_autoptr(letter_set) letters = letters_new();
    for (size_t at = 0; at < tables.header.count.text; at += strlen(tables.text + at) + 1)
        letters_add(letters, tables.text + at);
    level->letters = letters_past_ascii(letters);
}

static bool add_level(asset *into, const level_model *model, level_options wanted, GError **error) {
    g_autoptr(compiled_level) level = model ? level_compile(model, wanted, error) : NULL;
    if (!level) return false;
    import_name(into, ASSET_LEVEL, model->terrains ? "TILESET" : "LEVEL");
    finished_add(into->finished, into->spelling, 0, PH_CHUNK_LEVEL, g_bytes_ref(level->chunk));
    into->place = level->place;
    into->frame =
        (ph_rect){level->frame.x, level->frame.y, level->frame.width, level->frame.height};
    ARRAY_EACH (const level_art, art, level->art) add_art(into, art);
    ARRAY_EACH (const level_spawn, spawn, level->spawns) add_object(into, spawn);
    add_references(into);
    return true;
}

bool import_level(asset *into, const import_options *options, GError **error) {
    level_options wanted = {.preview = options->preview, .no_objects = options->no_objects};
    g_autoptr(level_model) model = level_read(into->path, error);
    return add_level(into, model, wanted, error);
}

/* Its levels yield, so that adding a project takes no name from a map. */
bool import_ldtk(asset *into, const import_options *options, GError **error) {
    level_options wanted = {.preview = options->preview, .no_objects = options->no_objects};
    g_autoptr(ldtk_project) project = ldtk_open(into->path, error);
    if (!project) return false;
    ARRAY_EACH (const ldtk_level, level, project->levels) {
        asset *part = import_part(into, level->name);
        GError *fault = NULL;
        g_autoptr(level_model) model = ldtk_read_level(project, level, &fault);
        if (!model || !add_level(part, model, wanted, &fault)) import_fail(part, fault);
        part->yields = true;
        part->place = level->place;
        /* Only the warnings of what is packed are shown, and the project itself is not. */
        if (part->spelling) {
            g_ptr_array_extend(part->finished->warnings, into->finished->warnings, texts_copy,
                               NULL);
            g_ptr_array_set_size(into->finished->warnings, 0);
        }
    }
    return true;
}

/* Its maps are assets by themselves, and worlds.c puts them in their places. */
bool import_world(asset *into, const import_options *options G_GNUC_UNUSED, GError **error) {
    g_autoptr(GArray) maps = tiled_world_read(into->path, error);
    return maps;
}

/* Most tilesets only serve maps, which carry the tiles that they use. */
bool import_tileset(asset *into, const import_options *options, GError **error) {
    if (!options->named) {
        level_note_support(into->path);
        return true;
    }
    g_autoptr(level_model) model = level_read_tileset(into->path, error);
    return add_level(into, model, (level_options){0}, error);
}
