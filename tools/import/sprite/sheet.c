/* Takes frames from plain pictures: by a grid, by rectangles, from several files or an animated
 * one. */
#include "common/limits.h"
#include "import/picture/grid.h"
#include "import/sprite/draft.h"
#include "import/sprite/series.h"

typedef struct sheet_frame {
    picture_area area;
    int pivot[2];
    rgba_picture *picture; /* NULL for the sheet */
} sheet_frame;

static bool is_blank(const rgba_picture *picture, picture_area area) {
    return picture_visible(picture, area).width == 0;
}

/* Art that no whole cell covers means that the size of a frame is wrong. */
static bool check_remainder(const rgba_picture *picture, const picture_grid *grid,
                            const ini_section *top, GError **error) {
    picture_area last = grid_cell(grid, grid->columns * grid->rows - 1);
    int right = MIN(last.x + last.width + MAX(grid->margin[0], grid->spacing[0]), picture->width);
    int bottom =
        MIN(last.y + last.height + MAX(grid->margin[1], grid->spacing[1]), picture->height);
    const ini_entry *size = ini_find(top, "frame");
    if (!size ||
        (is_blank(picture, (picture_area){right, 0, picture->width - right, picture->height}) &&
         is_blank(picture, (picture_area){0, bottom, picture->width, picture->height - bottom})))
        return true;
    return ini_refuse(size, error,
                      "that leaves art over at the edge of the picture, which is %dx%d; correct "
                      "it, margin or spacing, or set count to leave the rest out",
                      picture->width, picture->height);
}

static int count_used_cells(const rgba_picture *picture, const picture_grid *grid) {
    int count = grid->columns * grid->rows;
    while (count > 1 && is_blank(picture, grid_cell(grid, count - 1))) count--;
    return count;
}

static void add_cells(GArray *cuts, sheet_frame cut, const picture_grid *grid, int count) {
    for (int i = 0; i < count; i++) {
        cut.area = grid_cell(grid, i);
        g_array_append_val(cuts, cut);
    }
}

static bool cut_grid(sprite_draft *draft, const rgba_picture *picture, const ini_section *top,
                     GArray *cuts) {
    picture_grid grid;
    sheet_frame cut = {0};
    int count = 0;
    if (!grid_read(top, "frame", picture, &grid, draft->error) ||
        !ini_get_int(top, "count", 1, grid.columns * grid.rows, &count, draft->error) ||
        !description_pivot(top, grid.cell[0], grid.cell[1], cut.pivot, draft->error))
        return false;
    if (count == 0) {
        if (!check_remainder(picture, &grid, top, draft->error)) return false;
        count = count_used_cells(picture, &grid);
    }
    if (!draft_set_canvas(draft, grid.cell[0], grid.cell[1], count)) return false;
    add_cells(cuts, cut, &grid, count);
    return true;
}

static bool read_rectangle(const ini_entry *entry, const rgba_picture *picture,
                           const ini_section *top, sheet_frame *cut, GError **error) {
    g_autoptr(GArray) numbers =
        ini_numbers(entry, -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, true, error);
    if (!numbers) return false;
    if (numbers->len != 4 && numbers->len != 6)
        return ini_refuse(entry, error, "give x, y, width, height, and perhaps a pivot's x, y");
    int given[6] = {0};
    for (guint i = 0; i < numbers->len; i++) given[i] = (int)g_array_index(numbers, double, i);
    *cut = (sheet_frame){{given[0], given[1], given[2], given[3]}, {given[4], given[5]}, NULL};
    if (given[2] < 1 || given[3] < 1 || !picture_contains(picture, cut->area))
        return ini_refuse(entry, error,
                          "give x, y, width, height inside the picture, which is %dx%d",
                          picture->width, picture->height);
    return numbers->len == 6 || description_pivot(top, given[2], given[3], cut->pivot, error);
}

static bool cut_rectangles(sprite_draft *draft, const rgba_picture *picture, const ini_section *top,
                           GArray *cuts) {
    for (const char *const *key = INI_WORDS("frame", "margin", "spacing", "count"); *key; key++)
        if (ini_find(top, *key))
            return ini_refuse(ini_find(top, *key), draft->error,
                              "that is for a grid; remove it or the rect lines");
    /* The pivot gets a section of its own, so that each rectangle does not search every entry. */
    const ini_entry *pivot = ini_find(top, "pivot");
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(ini_entry));
    if (pivot) g_array_append_vals(entries, pivot, 1);
    ini_section alone = {.file = top->file, .entries = entries};
    for (guint i = 0; i < top->entries->len; i++) {
        const ini_entry *entry = &g_array_index(top->entries, ini_entry, i);
        if (!ini_same_word(entry->key, "rect")) continue;
        sheet_frame cut = {0};
        if (!read_rectangle(entry, picture, &alone, &cut, draft->error) ||
            !draft_count_pixels(draft, (int64_t)cut.area.width * cut.area.height))
            return false;
        g_array_append_val(cuts, cut);
    }
    return true;
}

/* The canvas is the least that holds every frame with their pivots on one point. */
static bool add_frames(sprite_draft *draft, rgba_picture *picture, const GArray *cuts) {
    int left = -MAX_PICTURE_SIDE, above = left, right = left, below = left;
    for (guint i = 0; i < cuts->len; i++) {
        const sheet_frame *cut = &g_array_index(cuts, sheet_frame, i);
        left = MAX(left, cut->pivot[0]);
        above = MAX(above, cut->pivot[1]);
        right = MAX(right, cut->area.width - cut->pivot[0]);
        below = MAX(below, cut->area.height - cut->pivot[1]);
    }
    if (!draft_set_canvas(draft, left + right, above + below, cuts->len)) return false;
    for (int i = 0; i < (int)cuts->len; i++) {
        const sheet_frame *cut = &g_array_index(cuts, sheet_frame, i);
        int x = left - cut->pivot[0], y = above - cut->pivot[1];
        draft_add_frame(draft, cut->picture ? cut->picture : picture, cut->area, x, y,
                        DRAFT_MILLISECONDS);
        *draft_frame_at(draft, i) = (draft_frame){DRAFT_MILLISECONDS, x, y};
        sprite_frame_at(draft->sprite, i)->pivot_x = left;
        sprite_frame_at(draft->sprite, i)->pivot_y = above;
    }
    return true;
}

bool sheet_read(sprite_draft *draft, GBytes *bytes, const ini_section *description) {
    g_autoptr(rgba_picture) picture = picture_decode(draft->path, bytes, draft->error);
    if (!picture || !grid_apply_transparent(description, picture, draft->error)) return false;
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(sheet_frame));
    return (ini_find(description, "rect") ? cut_rectangles : cut_grid)(draft, picture, description,
                                                                       cuts) &&
           add_frames(draft, picture, cuts);
}

static bool cut_strip(sprite_draft *draft, const char *path, const rgba_picture *picture,
                      const ini_section *top, GArray *cuts) {
    picture_grid grid = {0};
    int count = 0;
    g_free(series_strip_name(path, grid.cell, &count));
    if (count) grid.cell[0] = MAX(picture->width / count, 1), grid.cell[1] = picture->height;
    if (picture->width % grid.cell[0] || picture->height % grid.cell[1] ||
        (count && picture->width % count))
        return mistake(draft->error, path, 0,
                       "the picture is %dx%d, which is no whole number of the frames that its name "
                       "gives; rename it, or set `frame` in a description",
                       picture->width, picture->height);
    grid.columns = picture->width / grid.cell[0], grid.rows = picture->height / grid.cell[1];
    if (!count) count = count_used_cells(picture, &grid);
    sheet_frame cut = {0};
    if (!draft_set_canvas(draft, grid.cell[0], grid.cell[1], count) ||
        !description_pivot(top, grid.cell[0], grid.cell[1], cut.pivot, draft->error))
        return false;
    add_cells(cuts, cut, &grid, count);
    return true;
}

bool series_read(sprite_draft *draft, const GPtrArray *paths, const ini_section *description) {
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)picture_unref);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(sheet_frame));
    for (guint i = 0; i < paths->len; i++) {
        rgba_picture *picture = picture_load(paths->pdata[i], draft->error);
        if (!picture) return false;
        g_ptr_array_add(pictures, picture);
        if (!grid_apply_transparent(description, picture, draft->error)) return false;
        if (paths->len == 1)
            return cut_strip(draft, paths->pdata[0], picture, description, cuts) &&
                   add_frames(draft, picture, cuts);
        sheet_frame cut = {.area = picture_whole(picture), .picture = picture};
        if (!draft_count_pixels(draft, (int64_t)picture->width * picture->height) ||
            !description_pivot(description, picture->width, picture->height, cut.pivot,
                               draft->error))
            return false;
        g_array_append_val(cuts, cut);
    }
    return add_frames(draft, NULL, cuts);
}

typedef struct animation_reader {
    sprite_draft *draft;
    const ini_section *description;
} animation_reader;

static bool add_animated_frame(void *context, const rgba_picture *canvas, int milliseconds) {
    const animation_reader *reader = context;
    sprite_draft *draft = reader->draft;
    if (!draft_set_canvas(draft, canvas->width, canvas->height, draft_frame_count(draft) + 1) ||
        !draft_count_pixels(draft, (int64_t)canvas->width * canvas->height))
        return false;
    g_autoptr(rgba_picture) picture = picture_crop(canvas, picture_whole(canvas));
    if (!grid_apply_transparent(reader->description, picture, draft->error)) return false;
    draft_add_frame(draft, picture, picture_whole(picture), 0, 0,
                    MIN(milliseconds, SPRITE_MAX_MILLISECONDS));
    return true;
}

bool animation_read(sprite_draft *draft, GBytes *bytes, const ini_section *description) {
    return picture_decode_frames(draft->path, bytes, add_animated_frame,
                                 &(animation_reader){draft, description}, draft->error);
}
