#include "import/sprite/atlas.h"

#include "common/limits.h"
#include "common/path.h"
#include "common/source.h"
#include "import/sprite/series.h"

#include <math.h>

atlas atlas_start(const char *path, GError **error) {
    return (atlas){path, error, NULL, g_array_new(false, false, sizeof(atlas_frame)),
                   g_ptr_array_new_with_free_func(g_free)};
}

void atlas_clear(atlas *old) {
    picture_unref(old->sheet);
    g_array_unref(old->frames);
    g_ptr_array_unref(old->names);
}

bool atlas_check_size(const atlas *from, GBytes *bytes) {
    return g_bytes_get_size(bytes) <= MAX_ATLAS_BYTES ||
           mistake(from->error, from->path, 0,
                   "the file is past the limit of %d MiB for a sheet; split it",
                   MAX_ATLAS_BYTES >> 20);
}

/* Old versions of Aseprite write the picture's whole path, which holds only on the artist's
 * machine. Packs often rename both files, and leave the name that is written inside. */
static rgba_picture *load_picture(const atlas *from, const char *given) {
    g_autofree char *written = g_strdelimit(g_strdup(given), "\\", '/');
    g_autofree char *folder = path_folder(from->path);
    g_autofree char *name = g_path_get_basename(written);
    g_autofree char *relative = path_join(folder, written);
    g_autofree char *beside = path_join(folder, name);
    g_autofree char *namesake =
        g_strdup_printf("%.*s.png", (int)(strrchr(from->path, '.') - from->path), from->path);
    const char *places[] = {relative, beside, namesake};
    for (size_t i = *written ? 0 : 2; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *found = source_like(places[i]);
        if (found) return picture_load(found, from->error);
    }
    if (*written)
        mistake(from->error, from->path, 0, "the picture \"%s\" is missing; put it at %s", given,
                beside);
    else
        mistake(from->error, from->path, 0,
                "the export names no picture; export it again with Output File ticked");
    return NULL;
}

static picture_area area_in_sheet(const atlas_frame *frame) {
    picture_area area = frame->stored;
    return frame->rotated ? (picture_area){area.x, area.y, area.height, area.width} : area;
}

bool atlas_load_sheet(atlas *into, const char *written) {
    if (into->frames->len == 0)
        return mistake(into->error, into->path, 0, "there are no frames; add one");
    if (into->frames->len > MAX_SPRITE_FRAMES)
        return mistake(into->error, into->path, 0,
                       "the sheet is past the limit of %d frames; split it", MAX_SPRITE_FRAMES);
    into->sheet = load_picture(into, written);
    int64_t pixels = 0;
    for (guint i = 0; into->sheet && i < into->frames->len; i++) {
        picture_area area = area_in_sheet(&g_array_index(into->frames, atlas_frame, i));
        if (!picture_contains(into->sheet, area))
            return mistake(
                into->error, into->path, 0,
                "frame %u is not inside the picture, which is %dx%d; export the two again together",
                i, into->sheet->width, into->sheet->height);
        if ((pixels += (int64_t)area.width * area.height) > MAX_PICTURE_PIXELS)
            return mistake(into->error, into->path, 0,
                           "the sheet is past the limit of %d pixels in all its frames; split it",
                           MAX_PICTURE_PIXELS);
    }
    return into->sheet;
}

static void add_frame(sprite_draft *draft, rgba_picture *sheet, const atlas_frame *frame) {
    g_autoptr(rgba_picture) rotated =
        frame->rotated ? picture_crop(sheet, area_in_sheet(frame)) : NULL;
    g_autoptr(rgba_picture) upright =
        rotated ? picture_turn(rotated, PICTURE_SWAP_AXES | PICTURE_FLIP_Y) : NULL;
    draft_add_frame(draft, upright ? upright : sheet,
                    upright ? picture_whole(upright) : frame->stored, frame->source.x,
                    frame->source.y, frame->milliseconds);
}

/* Exporters round a pivot to a few places, so one that is meant to be whole can fall just short. */
static int whole_pivot(double pivot) {
    return (int)floor(CLAMP(pivot, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE) + 0.05);
}

static const atlas_frame *frame_at(const atlas *from, const GArray *indices, guint n) {
    return &g_array_index(from->frames, atlas_frame,
                          indices ? g_array_index(indices, guint, n) : n);
}

bool atlas_add_frames(sprite_draft *draft, const atlas *from, const GArray *indices) {
    guint count = indices ? indices->len : from->frames->len;
    int width = 0, height = 0;
    for (guint i = 0; i < count; i++) {
        width = MAX(width, frame_at(from, indices, i)->source.width);
        height = MAX(height, frame_at(from, indices, i)->source.height);
    }
    if (!draft_set_canvas(draft, width, height, count)) return false;
    for (guint i = 0; i < count; i++) {
        const atlas_frame *frame = frame_at(from, indices, i);
        add_frame(draft, from->sheet, frame);
        sprite_frame *added = sprite_frame_at(draft->sprite, (int)i);
        if (!frame->has_pivot && !indices) continue;
        added->pivot_x = frame->has_pivot ? whole_pivot(frame->pivot[0]) : frame->source.width / 2;
        added->pivot_y = frame->has_pivot ? whole_pivot(frame->pivot[1]) : frame->source.height / 2;
    }
    return true;
}

typedef struct splitter {
    const atlas *from;
    sprite_visitor *visit;
    void *context;
} splitter;

static void make_sprite(const char *name, const GArray *members, void *context) {
    const splitter *split = context;
    GError *error = NULL;
    g_auto(sprite_draft) draft = draft_start(split->from->path, &error);
    bool made = atlas_add_frames(&draft, split->from, members) &&
                draft_add_steps(&draft, draft_find_clip(&draft, NULL), 0, (int)members->len - 1);
    g_autofree char *label =
        g_strndup(name, FILE_ENDS_IN(name, PICTURE_ENDINGS) ? (gsize)(strrchr(name, '.') - name)
                                                            : strlen(name));
    split->visit(label, made ? draft.sprite : NULL, error, split->context);
}

bool sprite_split_atlas(const char *path, GBytes *bytes, sprite_visitor *visit, void *context,
                        GError **error) {
    g_auto(atlas) from = atlas_start(path, error);
    if (!(FILE_ENDS_IN(path, "xml") ? atlas_read_xml : atlas_read_json)(&from, bytes)) return false;
    splitter split = {&from, visit, context};
    g_autoptr(GArray) one = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < from.names->len; i++)
        make_sprite(from.names->pdata[i], g_array_append_vals(g_array_set_size(one, 0), &i, 1),
                    &split);
    series_find(from.names, make_sprite, &split);
    return true;
}
