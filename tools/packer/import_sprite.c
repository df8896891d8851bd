#include "common/source.h"
#include "common/spelling.h"
#include "import/sprite/series.h"
#include "import/sprite/sprite.h"
#include "packer/files.h"
#include "packer/import.h"

/* A still picture with at least this many pixels and colours is treated as a photograph. */
enum { PHOTOGRAPH_PIXELS = 256 * 160, PHOTOGRAPH_COLORS = 1024 };

/* Sets `id` for a name inside the sprite, which may be NULL for none. */
static bool identify(asset *into, const char *prefix, const char *name, ph_id *id, GError **error) {
    *id = 0;
    if (!name) return true;
    char *spelling = spelling_of(prefix, name);
    if (!spelling)
        return mistake(error, into->path, 0,
                       "an id cannot be made from the name \"%s\"; put a letter in it", name);
    *id = ph_id_of(spelling);
    g_ptr_array_add(into->names, spelling);
    return true;
}

static bool add_shapes(asset *into, art_sheet *sheet, const GArray *shapes, GError **error) {
    for (guint i = 0; i < shapes->len; i++) {
        sprite_shape shape = g_array_index(shapes, sprite_shape, i);
        if (!identify(into, "SHAPE", shape.name, &shape.shape.name, error)) return false;
        g_array_append_val(sheet->shapes, shape.shape);
    }
    return true;
}

static bool add_frames(asset *into, art_sheet *sheet, const sprite_model *sprite, GError **error) {
    /* Frames that share a picture share its pixels here too. */
    g_autoptr(GHashTable) firsts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    for (int i = 0; i < (int)sprite->frames->len; i++) {
        const sprite_frame *from = sprite_frame_at(sprite, i);
        rgba_picture *picture = from->picture;
        uint32_t *first = g_hash_table_lookup(firsts, picture);
        if (!first) {
            first = g_new(uint32_t, 1);
            *first = art_add_pixels(sheet, picture->pixels,
                                    (size_t)picture->width * (size_t)picture->height);
            g_hash_table_insert(firsts, picture, first);
        }
        art_frame frame = {.width = sprite->width,
                           .height = sprite->height,
                           .area = {from->x, from->y, picture->width, picture->height},
                           .first_pixel = *first,
                           .pivot = {from->pivot_x, from->pivot_y},
                           .first_shape = sheet->shapes->len,
                           .shape_count = from->shapes->len};
        g_array_append_val(sheet->frames, frame);
        if (!add_shapes(into, sheet, from->shapes, error)) return false;
    }
    return true;
}

static bool add_clip(asset *into, art_sheet *sheet, const sprite_clip *from, GError **error) {
    art_clip clip = {.first_step = sheet->steps->len,
                     .step_count = from->steps->len,
                     .loop_to = from->loop_to == SPRITE_FREEZE ? PH_CLIP_FREEZES : from->loop_to};
    if (!identify(into, "ANIM", from->name, &clip.id, error)) return false;
    for (guint i = 0; i < from->steps->len; i++) {
        const sprite_step *given = &g_array_index(from->steps, sprite_step, i);
        ph_clip_step step = {(uint32_t)given->frame, (uint32_t)given->milliseconds, 0};
        if (!identify(into, "EVENT", given->event, &step.event, error)) return false;
        g_array_append_val(sheet->steps, step);
    }
    g_array_append_val(sheet->clips, clip);
    return true;
}

static bool add_clips(asset *into, art_sheet *sheet, const sprite_model *sprite, GError **error) {
    g_autoptr(color_tally) ids = tally_new();
    for (uint32_t i = 0; i < sprite->clips->len; i++) {
        const sprite_clip *clip = sprite_clip_at(sprite, (int)i);
        if (!add_clip(into, sheet, clip, error)) return false;
        uint32_t first = tally_add(ids, g_array_index(sheet->clips, art_clip, i).id, 1);
        if (first != i)
            return mistake(error, into->path, 0,
                           "the animations \"%s\" and \"%s\" would have one id; rename one of them",
                           sprite_clip_at(sprite, (int)first)->name, clip->name);
    }
    return true;
}

static bool is_photograph(const art_sheet *sheet) {
    for (uint32_t i = 0; i < sheet->colors->len; i++)
        if (art_color_at(sheet, i).argb >> 24 != PH_OPAQUE) return false;
    return FILE_ENDS_IN(sheet->path, PICTURE_ENDINGS) && sheet->frames->len == 1 &&
           sheet->pixel_count >= PHOTOGRAPH_PIXELS && sheet->colors->len >= PHOTOGRAPH_COLORS;
}

static bool fill(asset *into, const sprite_model *sprite, GError **error) {
    import_name(into, ASSET_SPRITE, "SPRITE");
    art_sheet *sheet = asset_add_sheet(into, into->path, 0);
    picture_area middle = sprite->nine_slice;
    sheet->middle = (ph_rect){middle.x, middle.y, middle.width, middle.height};
    if (!add_frames(into, sheet, sprite, error) || !add_clips(into, sheet, sprite, error))
        return false;
    art_end(sheet);
    sheet->backdrop = is_photograph(sheet);
    return true;
}

static void add_part(const char *name, const sprite_model *sprite, GError *error, void *whole) {
    asset *part = import_part(whole, name);
    if (!sprite || !fill(part, sprite, &error)) import_fail(part, error);
    part->yields = part->on_demand = true;
}

bool import_atlas(asset *into, const import_options *options G_GNUC_UNUSED, GError **error) {
    g_autoptr(GBytes) bytes = source_read(into->path, error);
    return bytes && sprite_split_atlas(into->path, bytes, add_part, into, error);
}

bool import_sprite(asset *into, const import_options *options, GError **error) {
    g_autoptr(sprite_model) sprite = into->members
                                         ? sprite_load_series(into->path, into->members, error)
                                         : sprite_load(into->path, error);
    return sprite && fill(into, sprite, error) &&
           (!FILE_ENDS_IN(into->path, "json") || import_atlas(into, options, error));
}

typedef struct series_search {
    const GPtrArray *files;
    import_group_visitor *found;
    void *context;
} series_search;

/* A file that has the name of the whole is what that name means. */
static void offer(const char *path, const GArray *indices, void *context) {
    const series_search *search = context;
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    for (guint i = 0; i < indices->len; i++)
        g_ptr_array_add(members, search->files->pdata[g_array_index(indices, guint, i)]);
    g_autofree char *similar = source_like(path);
    if (g_strcmp0(similar, path) != 0)
        search->found((import_source){.path = path, .import = import_sprite, .members = members},
                      search->context);
}

void import_find_groups(const GPtrArray *files, import_group_visitor *found, void *context) {
    series_search search = {files, found, context};
    series_find(files, offer, &search);
    g_autoptr(GArray) one = g_array_new(false, false, sizeof(guint));
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *path = series_strip_name(files->pdata[i], (int[2]){0}, &(int){0});
        g_autofree char *description = path ? ini_beside(files->pdata[i]) : NULL;
        if (path && !description)
            offer(path, g_array_append_vals(g_array_set_size(one, 0), &i, 1), &search);
    }
}
