#include "import/sprite/draft.h"

#include "common/limits.h"
#include "common/spelling.h"

static void clear_frame(void *item) {
    sprite_frame *frame = item;
    picture_unref(frame->picture);
    g_array_unref(frame->shapes);
}

static void clear_clip(void *clip) {
    g_array_unref(((sprite_clip *)clip)->steps);
}

sprite_draft draft_start(const char *path, GError **error) {
    sprite_model *sprite = g_new0(sprite_model, 1);
    sprite->frames = g_array_new(false, false, sizeof(sprite_frame));
    g_array_set_clear_func(sprite->frames, clear_frame);
    sprite->clips = g_array_new(false, false, sizeof(sprite_clip));
    g_array_set_clear_func(sprite->clips, clear_clip);
    sprite->texts = g_string_chunk_new(256);
    sprite_draft draft = {
        .path = path,
        .error = error,
        .sprite = sprite,
        .frames = g_array_new(false, false, sizeof(draft_frame)),
        .clip_index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    draft_add_clip(&draft, NULL);
    return draft;
}

void sprite_model_free(sprite_model *sprite) {
    if (!sprite) return;
    g_array_unref(sprite->frames);
    g_array_unref(sprite->clips);
    g_string_chunk_free(sprite->texts);
    g_free(sprite);
}

void draft_clear(sprite_draft *draft) {
    sprite_model_free(draft->sprite);
    g_array_unref(draft->frames);
    g_hash_table_unref(draft->clip_index);
}

static bool check_limit(const sprite_draft *draft, int64_t count, int limit, const char *what) {
    return count <= limit ||
           mistake(draft->error, draft->path, 0,
                   "the sprite is past the limit of %d %s; make it smaller, or split it", limit,
                   what);
}

bool draft_set_canvas(sprite_draft *draft, int64_t width, int64_t height, int64_t frames) {
    if (frames < 1) return mistake(draft->error, draft->path, 0, "there are no frames; add one");
    if (!check_limit(draft, frames, MAX_SPRITE_FRAMES, "frames") ||
        !picture_check_size(draft->path, width, height, draft->error))
        return false;
    draft->sprite->width = (int)width;
    draft->sprite->height = (int)height;
    return true;
}

bool draft_count_pixels(sprite_draft *draft, int64_t count) {
    return check_limit(draft, draft->pixels += count, MAX_PICTURE_PIXELS,
                       "pixels in all its frames");
}

bool draft_count_steps(sprite_draft *draft, int64_t count) {
    return check_limit(draft, draft->steps += count, SPRITE_MAX_STEPS,
                       "steps in all its animations");
}

static void append_frame(sprite_draft *draft, rgba_picture *picture, int x, int y,
                         int milliseconds) {
    sprite_model *sprite = draft->sprite;
    sprite_frame frame = {picture,
                          x,
                          y,
                          sprite->width / 2,
                          sprite->height / 2,
                          g_array_new(false, false, sizeof(sprite_shape))};
    g_array_append_val(sprite->frames, frame);
    draft_frame notes = {.milliseconds = milliseconds > 0 ? milliseconds : DRAFT_MILLISECONDS};
    g_array_append_val(draft->frames, notes);
}

void draft_add_frame(sprite_draft *draft, rgba_picture *picture, picture_area area, int x, int y,
                     int milliseconds) {
    picture_area canvas = {area.x - x, area.y - y, draft->sprite->width, draft->sprite->height};
    picture_area seen = picture_visible(picture, picture_overlap(area, canvas));
    bool whole = seen.width == picture->width && seen.height == picture->height;
    append_frame(draft, whole ? picture_ref(picture) : picture_crop(picture, seen),
                 seen.width ? seen.x - canvas.x : 0, seen.width ? seen.y - canvas.y : 0,
                 milliseconds);
}

void draft_repeat_frame(sprite_draft *draft, int milliseconds) {
    const sprite_frame *last = sprite_frame_at(draft->sprite, draft_frame_count(draft) - 1);
    append_frame(draft, picture_ref(last->picture), last->x, last->y, milliseconds);
}

const char *draft_intern_name(sprite_draft *draft, const char *name) {
    if (!name) return NULL;
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return g_string_chunk_insert_const(draft->sprite->texts, valid);
}

static char *clip_key(const char *name) {
    char *spelling = spelling_of("ANIM", name);
    return spelling ? spelling : g_strdup(name);
}

sprite_clip *draft_find_clip(const sprite_draft *draft, const char *name) {
    if (!name) return sprite_clip_at(draft->sprite, 0);
    g_autofree char *spelling = clip_key(name);
    const int *index = g_hash_table_lookup(draft->clip_index, spelling);
    return index ? sprite_clip_at(draft->sprite, *index) : NULL;
}

sprite_clip *draft_add_clip(sprite_draft *draft, const char *name) {
    int index = (int)draft->sprite->clips->len;
    sprite_clip clip = {draft_intern_name(draft, name),
                        g_array_new(false, false, sizeof(sprite_step)), 0};
    g_array_append_val(draft->sprite->clips, clip);
    if (name)
        g_hash_table_insert(draft->clip_index, clip_key(clip.name),
                            g_memdup2(&index, sizeof index));
    return sprite_clip_at(draft->sprite, index);
}

bool draft_add_steps(sprite_draft *draft, sprite_clip *clip, int first, int last) {
    if (!draft_count_steps(draft, ABS(last - first) + 1)) return false;
    int direction = last < first ? -1 : 1;
    for (int frame = first; frame != last + direction; frame += direction) {
        sprite_step step = {frame, draft_frame_at(draft, frame)->milliseconds, NULL};
        g_array_append_val(clip->steps, step);
    }
    return true;
}

bool draft_ping_pong(sprite_draft *draft, sprite_clip *clip) {
    clip->loop_to = 0;
    for (int i = (int)clip->steps->len - 2; i > 0; i--) {
        if (!draft_count_steps(draft, 1)) return false;
        sprite_step step = g_array_index(clip->steps, sprite_step, i);
        g_array_append_val(clip->steps, step);
    }
    return true;
}

bool draft_add_shape(sprite_draft *draft, int frame, const char *name, ph_shape shape) {
    if (!check_limit(draft, ++draft->shapes, DRAFT_MAX_SHAPES, "hit shapes in all its frames"))
        return false;
    sprite_shape named = {name, shape};
    g_array_append_val(sprite_frame_at(draft->sprite, frame)->shapes, named);
    return true;
}
