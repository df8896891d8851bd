#include "import/sprite/marks.h"

#include "common/limits.h"

#include <phosphor/log.h>

static bool add_passes(sprite_draft *draft, sprite_clip *clip, frame_tag tag) {
    bool bounces = tag.direction & TAG_PING_PONG && tag.from != tag.to;
    int start = tag.direction & TAG_REVERSE ? tag.to : tag.from, end = tag.from + tag.to - start;
    if (!draft_add_steps(draft, clip, start, end)) return false;
    if (tag.repeat == 0) return !bounces || draft_ping_pong(draft, clip);
    clip->loop_to = SPRITE_FREEZE;
    for (int pass = 1; pass < tag.repeat; pass++) {
        if (bounces) {
            int turn = end;
            end = tag.from + tag.to - turn;
            start = turn + (end < turn ? -1 : 1);
        }
        if (!draft_add_steps(draft, clip, start, end)) return false;
    }
    return true;
}

/* Aseprite lets tags share a name, and calls each new one "Tag", so namesakes are numbered. */
static char *unused_name(const sprite_draft *draft, const char *wanted) {
    char *name = g_strdup(wanted);
    for (guint number = draft->sprite->clips->len; draft_find_clip(draft, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %u", wanted, number);
    }
    if (strcmp(name, wanted) != 0)
        ph_log(PH_LOG_WARNING, "%s: two tags are called \"%s\", so the later is \"%s\"; rename one",
               draft->path, wanted, name);
    return name;
}

bool marks_add_tag(sprite_draft *draft, frame_tag tag) {
    /* A tag may name frames that were deleted. Aseprite then plays those that are left. */
    int last = draft_frame_count(draft) - 1;
    tag.from = CLAMP(tag.from, 0, last);
    tag.to = CLAMP(tag.to, tag.from, last);
    g_autofree char *name = unused_name(draft, *tag.name ? tag.name : "Tag");
    return add_passes(draft, draft_add_clip(draft, name), tag);
}

static int by_slice_then_frame(const void *first, const void *second) {
    const slice_key *a = first, *b = second;
    if (a->slice != b->slice) return a->slice < b->slice ? -1 : 1;
    return (a->frame > b->frame) - (a->frame < b->frame);
}

static bool is_near(int64_t position) {
    return ABS(position) <= MAX_PICTURE_SIDE;
}

static bool check_key(const sprite_draft *draft, const slice_key *key) {
    const picture_area *box = &key->bounds, *middle = &key->middle;
    return (is_near(box->x) && is_near(box->y) && is_near(box->width) && is_near(box->height) &&
            is_near(middle->x) && is_near(middle->y) && is_near((int64_t)box->x + key->pivot_x) &&
            is_near((int64_t)box->y + key->pivot_y)) ||
           mistake(draft->error, draft->path, 0,
                   "slice \"%s\" is past the limit of %d pixels; move it onto the canvas",
                   key->name, MAX_PICTURE_SIDE);
}

static bool is_named_pivot(const slice_key *key) {
    return ini_word_index(key->name, INI_WORDS("pivot", "origin")) >= 0;
}

/* The slice called "pivot", or else the first that has one. */
static int pivot_slice(const GArray *keys) {
    int found = -1;
    for (guint i = 0; i < keys->len; i++) {
        const slice_key *key = &g_array_index(keys, slice_key, i);
        if (is_named_pivot(key)) return key->slice;
        if (found < 0 && key->has_pivot) found = key->slice;
    }
    return found;
}

/* A pivot stays where it was while its slice is hidden, so that the sprite does not jump. */
static void set_pivots(const sprite_draft *draft, const slice_key *key, int from) {
    for (int i = from; i < draft_frame_count(draft); i++) {
        sprite_frame *frame = sprite_frame_at(draft->sprite, i);
        frame->pivot_x = key->bounds.x + (key->has_pivot ? key->pivot_x : key->bounds.width / 2);
        frame->pivot_y = key->bounds.y + (key->has_pivot ? key->pivot_y : key->bounds.height / 2);
    }
}

static void set_nine_slice(const sprite_draft *draft, const slice_key *key) {
    sprite_model *sprite = draft->sprite;
    picture_area middle = {key->bounds.x + key->middle.x, key->bounds.y + key->middle.y,
                           key->middle.width, key->middle.height};
    if (sprite->nine_slice.width == 0)
        sprite->nine_slice =
            picture_overlap(middle, (picture_area){0, 0, sprite->width, sprite->height});
    else
        ph_log(PH_LOG_WARNING,
               "%s: a sprite has one nine-slice, so that of \"%s\" is left out; give it a file of "
               "its own",
               draft->path, key->name);
}

static bool add_boxes(sprite_draft *draft, const slice_key *key, int until) {
    ph_shape box = {PH_BOX,
                    0,
                    {key->bounds.x * PH_ONE, key->bounds.y * PH_ONE},
                    {key->bounds.width * PH_ONE, key->bounds.height * PH_ONE}};
    for (int frame = key->frame; frame < until; frame++)
        if (!draft_add_shape(draft, frame, *key->name ? key->name : NULL, box)) return false;
    return true;
}

bool marks_add_slices(sprite_draft *draft, GArray *keys) {
    g_array_sort(keys, by_slice_then_frame);
    int pivot = pivot_slice(keys), panel = -1;
    bool pivoted = false;
    for (guint i = 0; i < keys->len; i++) {
        const slice_key *key = &g_array_index(keys, slice_key, i);
        bool followed = i + 1 < keys->len && key[1].slice == key->slice;
        int until = MIN(followed ? key[1].frame : INT_MAX, draft_frame_count(draft));
        if (key->bounds.width <= 0 || key->bounds.height <= 0 || key->frame >= until) continue;
        if (!check_key(draft, key)) return false;
        if (key->slice == pivot) {
            set_pivots(draft, key, pivoted ? key->frame : 0);
            pivoted = true;
        }
        if (key->middle.width > 0 && key->slice != panel) {
            set_nine_slice(draft, key);
            panel = key->slice;
        }
        if (!is_named_pivot(key) && !add_boxes(draft, key, until)) return false;
    }
    return true;
}
