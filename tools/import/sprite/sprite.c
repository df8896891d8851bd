#include "common/source.h"
#include "import/sprite/draft.h"

#define SHARED_KEYS                                                                                \
    "pivot", "nine_slice", "frames", "duration", "loop", "event*", "box*", "circle*", "line*"
#define SHEET_KEYS "frame", "margin", "spacing", "count", "rect*", "transparent"

static bool move_pivots(sprite_draft *draft, const ini_section *top) {
    if (!ini_find(top, "pivot")) return true;
    int pivot[2];
    if (!description_pivot(top, draft->sprite->width, draft->sprite->height, pivot, draft->error))
        return false;
    for (int i = 0; i < draft_frame_count(draft); i++) {
        sprite_frame_at(draft->sprite, i)->pivot_x = pivot[0];
        sprite_frame_at(draft->sprite, i)->pivot_y = pivot[1];
    }
    return true;
}

static bool cuts_picture(const ini_section *top) {
    for (const char *const *key = INI_WORDS("frame", "margin", "spacing", "count", "rect"); *key;
         key++)
        if (ini_find(top, *key)) return true;
    return false;
}

static bool read_frames(sprite_draft *draft, GBytes *bytes, const ini_section *top) {
    bool exported = FILE_ENDS_IN(draft->path, "json");
    if (!exported && !FILE_ENDS_IN(draft->path, "ase", "aseprite"))
        return ini_check_keys(top, INI_WORDS(SHEET_KEYS, SHARED_KEYS), draft->error) &&
               (picture_may_move(bytes) && !cuts_picture(top)
                    ? animation_read(draft, bytes, top) && move_pivots(draft, top)
                    : sheet_read(draft, bytes, top));
    return ini_check_keys(top, INI_WORDS(SHARED_KEYS), draft->error) &&
           (exported ? export_read : aseprite_read)(draft, bytes) && move_pivots(draft, top);
}

static const ini_section *top_of(ini_file *description, GError **error) {
    return ini_check_sections(description, INI_WORDS("sprite", "animation", "shape"), error)
               ? ini_top(description, "sprite")
               : NULL;
}

sprite_model *sprite_decode(const char *path, GBytes *bytes, ini_file *description,
                            GError **error) {
    g_autoptr(ini_file) blank = description ? NULL : ini_blank(path);
    if (!description) description = blank;
    const ini_section *top = top_of(description, error);
    g_auto(sprite_draft) draft = draft_start(path, error);
    if (!top || !read_frames(&draft, bytes, top) || !description_apply(&draft, description, top))
        return NULL;
    return g_steal_pointer(&draft.sprite);
}

sprite_model *sprite_load_series(const char *path, const GPtrArray *paths, GError **error) {
    g_autoptr(ini_file) description = ini_load_beside(path, error);
    const ini_section *top = description ? top_of(description, error) : NULL;
    g_auto(sprite_draft) draft = draft_start(path, error);
    if (!top || !ini_check_keys(top, INI_WORDS("transparent", SHARED_KEYS), error) ||
        !series_read(&draft, paths, top) || !description_apply(&draft, description, top))
        return NULL;
    return g_steal_pointer(&draft.sprite);
}

sprite_model *sprite_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = source_read(path, error);
    g_autoptr(ini_file) description = bytes ? ini_load_beside(path, error) : NULL;
    return description ? sprite_decode(path, bytes, description, error) : NULL;
}

rgba_picture *sprite_render(const sprite_model *sprite, int frame) {
    const sprite_frame *shown = sprite_frame_at(sprite, frame);
    rgba_picture *canvas = picture_new(sprite->width, sprite->height);
    picture_paste(canvas, shown->picture, shown->x, shown->y);
    return canvas;
}
