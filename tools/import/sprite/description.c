/* The animations, hit shapes, pivot and nine-slice of a description. docs/sprites.md has its
 * syntax. */
#include "common/limits.h"
#include "import/sprite/draft.h"

#include <math.h>

bool description_pivot(const ini_section *top, int width, int height, int pivot[2],
                       GError **error) {
    static const char *const places[] = {
        "top left",   "top",           "top right", "left",         "center",
        "right",      "bottom left",   "bottom",    "bottom right", "centre",
        "top center", "bottom center", NULL};
    static const int place_of_synonym[] = {4, 1, 7};
    const ini_entry *entry = ini_find(top, "pivot");
    if (entry && !g_ascii_isalpha(entry->value[0]))
        return ini_get_ints(top, "pivot", -MAX_PICTURE_SIDE, MAX_PICTURE_SIDE, pivot, 2, error);
    int place = 4;
    if (!ini_get_choice(top, "pivot", places, &place, error)) return false;
    if (place >= 9) place = place_of_synonym[place - 9];
    pivot[0] = width * (place % 3) / 2;
    pivot[1] = height * (place / 3) / 2;
    return true;
}

static const char *past_spaces(const char *at) {
    return at + strspn(at, " \t");
}

static bool take_frame(const char **at, int *frame) {
    if (!g_ascii_isdigit(**at)) return false;
    char *end = NULL;
    guint64 number = g_ascii_strtoull(*at, &end, 10);
    *frame = (int)MIN(number, INT32_MAX);
    *at = past_spaces(end);
    return true;
}

static bool take_range(const char **at, int *first, int *last) {
    if (!take_frame(at, first)) return false;
    *last = *first;
    if (**at == '-' || g_str_has_prefix(*at, "–")) {
        *at = past_spaces(g_utf8_next_char(*at));
        if (!take_frame(at, last)) return false;
    }
    if (**at == ',') *at = past_spaces(*at + 1);
    return true;
}

/* The frames that `list`, a part of the entry's value, names; all of them with no entry. */
static GArray *frames_of(const sprite_draft *draft, const ini_entry *entry, const char *list) {
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(int));
    int count = draft_frame_count(draft);
    do {
        int first = 0, last = count - 1;
        const char *advice = NULL;
        if (entry && !take_range(&list, &first, &last))
            advice = "list frames as in 0-3, 5";
        else if (MAX(first, last) >= count)
            advice = "check it, and the sheet's frame and count";
        else if (frames->len > SPRITE_MAX_STEPS)
            advice = "the list is past the limit for one sprite, so shorten it";
        if (advice) {
            ini_refuse(entry, draft->error, "the frames are numbered 0 to %d; %s", count - 1,
                       advice);
            return NULL;
        }
        int direction = last < first ? -1 : 1;
        for (int frame = first; frame != last + direction; frame += direction)
            g_array_append_val(frames, frame);
    } while (entry && *list);
    return g_steal_pointer(&frames);
}

static GArray *frames_in(const sprite_draft *draft, const ini_entry *entry) {
    return frames_of(draft, entry, entry ? entry->value : "");
}

static sprite_step *step_at(const sprite_clip *clip, guint index) {
    return &g_array_index(clip->steps, sprite_step, index);
}

static bool read_steps(sprite_draft *draft, sprite_clip *clip, const ini_entry *entry) {
    if (!entry && clip->steps->len > 0) return true;
    g_autoptr(GArray) frames = frames_in(draft, entry);
    if (!frames) return false;
    g_array_set_size(clip->steps, 0);
    clip->loop_to = MIN(clip->loop_to, 0);
    for (guint i = 0; i < frames->len; i++) {
        int frame = g_array_index(frames, int, i);
        if (!draft_add_steps(draft, clip, frame, frame)) return false;
    }
    return true;
}

/* The default clip's times become the frames' own, which the named clips start from. */
static bool read_durations(sprite_draft *draft, sprite_clip *clip, const ini_entry *entry) {
    if (!entry) return true;
    g_autoptr(GArray) times = ini_numbers(entry, 1, SPRITE_MAX_MILLISECONDS, true, draft->error);
    if (!times) return false;
    if (times->len != 1 && times->len != clip->steps->len)
        return ini_refuse(entry, draft->error,
                          "give one time in milliseconds, or one for each of the %u frames",
                          clip->steps->len);
    for (guint i = 0; i < clip->steps->len; i++) {
        sprite_step *step = step_at(clip, i);
        step->milliseconds = (int)g_array_index(times, double, i % times->len);
        if (!clip->name) draft_frame_at(draft, step->frame)->milliseconds = step->milliseconds;
    }
    for (int i = 0; !clip->name && times->len == 1 && i < draft_frame_count(draft); i++)
        draft_frame_at(draft, i)->milliseconds = step_at(clip, 0)->milliseconds;
    return true;
}

static int first_step_showing(const sprite_clip *clip, int frame) {
    for (guint i = 0; i < clip->steps->len; i++)
        if (step_at(clip, i)->frame == frame) return (int)i;
    return -1;
}

/* A bare number is refused, since 0 could mean both "no" and "from 0". */
static bool read_loop(sprite_draft *draft, sprite_clip *clip, const ini_entry *entry) {
    if (!entry) return true;
    if (ini_same_word(entry->value, "ping-pong")) return draft_ping_pong(draft, clip);
    int word = ini_word_index(entry->value, INI_WORDS("yes", "no", "true", "false", "on", "off"));
    if (word >= 0) {
        clip->loop_to = word % 2 ? SPRITE_FREEZE : 0;
        return true;
    }
    int frame = 0;
    const char *at =
        g_ascii_strncasecmp(entry->value, "from", 4) ? "" : past_spaces(entry->value + 4);
    if (!take_frame(&at, &frame) || *at)
        return ini_refuse(entry, draft->error,
                          "write yes, no, ping-pong, or a frame as in: from 2");
    clip->loop_to = first_step_showing(clip, frame);
    return clip->loop_to >= 0 ||
           ini_refuse(entry, draft->error,
                      "this animation has no such frame; give one that it has");
}

static const char *find_last_at(const char *value) {
    const char *found = NULL;
    for (const char *at = value; *at; at++)
        if (g_ascii_isspace(*at) && !g_ascii_strncasecmp(at + 1, "at", 2) && g_ascii_isspace(at[3]))
            found = at;
    return found;
}

/* `events` has an entry for each frame of the sprite: its event, "" for none, or NULL if the clip
 * does not show it. */
static bool read_event(sprite_draft *draft, const ini_entry *entry, const char **events) {
    const char *at = find_last_at(entry->value);
    if (!at) return ini_refuse(entry, draft->error, "write a name and frames, as in: step at 1, 3");
    g_autoptr(GArray) frames = frames_of(draft, entry, past_spaces(at + 3));
    if (!frames) return false;
    g_autofree char *name = g_strndup(entry->value, (gsize)(at - entry->value));
    const char *kept = draft_intern_name(draft, g_strstrip(name));
    for (guint i = 0; i < frames->len; i++) {
        int frame = g_array_index(frames, int, i);
        if (!events[frame])
            return ini_refuse(entry, draft->error,
                              "this animation has no frame %d; give one that it has", frame);
        if (*events[frame])
            return ini_refuse(entry, draft->error, "frame %d has an event already; keep one",
                              frame);
        events[frame] = kept;
    }
    return true;
}

static bool read_events(sprite_draft *draft, const sprite_clip *clip, const ini_section *section) {
    if (!ini_find(section, "event")) return true;
    const char **events = g_new0(const char *, draft->frames->len);
    for (guint i = 0; i < clip->steps->len; i++) events[step_at(clip, i)->frame] = "";
    bool read = true;
    for (guint i = 0; read && i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        read = !ini_same_word(entry->key, "event") || read_event(draft, entry, events);
    }
    for (guint i = 0; i < clip->steps->len; i++) {
        const char *event = events[step_at(clip, i)->frame];
        if (event && *event) step_at(clip, i)->event = event;
    }
    g_free(events);
    return read;
}

static bool read_clip(sprite_draft *draft, sprite_clip *clip, const ini_section *section) {
    return read_steps(draft, clip, ini_find(section, "frames")) &&
           read_durations(draft, clip, ini_find(section, "duration")) &&
           read_events(draft, clip, section) && read_loop(draft, clip, ini_find(section, "loop"));
}

/* An animation with the name of an Aseprite tag changes that tag. */
static bool read_animation(sprite_draft *draft, const ini_section *section, GHashTable *described) {
    if (!ini_check_keys(section, INI_WORDS("frames", "duration", "loop", "event*"), draft->error))
        return false;
    if (!*section->label)
        return mistake(draft->error, section->file, section->line,
                       "the animation has no name; write it as in [animation walk]");
    sprite_clip *clip = draft_find_clip(draft, section->label);
    if (!clip) clip = draft_add_clip(draft, section->label);
    if (!g_hash_table_add(described, clip->steps))
        return mistake(draft->error, section->file, section->line,
                       "there is already an animation \"%s\"; rename one of them", clip->name);
    return read_clip(draft, clip, section);
}

static bool read_shape(const ini_entry *entry, ph_form form, ph_shape *shape, GError **error) {
    static const char *const wanted[] = {[PH_BOX] = "x, y, and a width and height above 0",
                                         [PH_CIRCLE] = "x, y, and a radius above 0",
                                         [PH_LINE] = "x1, y1, x2, y2"};
    g_autoptr(GArray) numbers =
        ini_numbers(entry, 1 - MAX_PICTURE_SIDE, MAX_PICTURE_SIDE - 1, false, error);
    if (!numbers) return false;
    ph_fix given[4] = {0};
    for (guint i = 0; i < MIN(numbers->len, 4); i++)
        given[i] = (ph_fix)lround(g_array_index(numbers, double, i) * PH_ONE);
    *shape = (ph_shape){form, 0, {given[0], given[1]}, {given[2], given[3]}};
    bool sized = form == PH_LINE || (given[2] > 0 && (form == PH_CIRCLE || given[3] > 0));
    return (numbers->len == (form == PH_CIRCLE ? 3 : 4) && sized) ||
           ini_refuse(entry, error, "give %s", wanted[form]);
}

static bool place_shape(sprite_draft *draft, int frame, const char *name, ph_shape shape) {
    ph_vec2 origin = {draft_frame_at(draft, frame)->x * PH_ONE,
                      draft_frame_at(draft, frame)->y * PH_ONE};
    shape.a = ph_vec_add(shape.a, origin);
    if (shape.form == PH_LINE) shape.b = ph_vec_add(shape.b, origin);
    return draft_add_shape(draft, frame, name, shape);
}

static bool read_shapes(sprite_draft *draft, const ini_section *section, const ini_entry *where) {
    g_autoptr(GArray) frames = frames_in(draft, where);
    if (!frames) return false;
    const char *name = draft_intern_name(draft, *section->label ? section->label : NULL);
    for (guint i = 0; i < section->entries->len; i++) {
        const ini_entry *entry = &g_array_index(section->entries, ini_entry, i);
        int form = ini_word_index(entry->key, INI_WORDS("box", "circle", "line"));
        if (form < 0) continue;
        ph_shape shape = {0};
        if (!read_shape(entry, (ph_form)(PH_BOX + form), &shape, draft->error)) return false;
        for (guint j = 0; j < frames->len; j++)
            if (!place_shape(draft, g_array_index(frames, int, j), name, shape)) return false;
    }
    return true;
}

static bool read_shape_section(sprite_draft *draft, const ini_section *section) {
    if (!ini_check_keys(section, INI_WORDS("box*", "circle*", "line*", "frames"), draft->error))
        return false;
    const ini_entry *where = ini_find(section, "frames");
    if (section->entries->len == (where ? 1 : 0))
        return mistake(draft->error, section->file, section->line,
                       "the shape is empty; give it a box, circle or line");
    return read_shapes(draft, section, where);
}

static bool read_nine_slice(sprite_model *sprite, const ini_entry *entry, GError **error) {
    if (!entry) return true;
    g_autoptr(GArray) numbers = ini_numbers(entry, 0, MAX_PICTURE_SIDE, true, error);
    if (!numbers) return false;
    int border[4];
    for (guint i = 0; i < 4; i++) border[i] = (int)g_array_index(numbers, double, i % numbers->len);
    sprite->nine_slice = (picture_area){border[0], border[1], sprite->width - border[0] - border[2],
                                        sprite->height - border[1] - border[3]};
    return ((numbers->len == 1 || numbers->len == 4) && sprite->nine_slice.width > 0 &&
            sprite->nine_slice.height > 0) ||
           ini_refuse(entry, error,
                      "give left, top, right, bottom, or one number for all, and leave a middle "
                      "in the frame, which is %dx%d",
                      sprite->width, sprite->height);
}

bool description_apply(sprite_draft *draft, const ini_file *description, const ini_section *top) {
    if (!read_clip(draft, draft_find_clip(draft, NULL), top) || !read_shapes(draft, top, NULL) ||
        !read_nine_slice(draft->sprite, ini_find(top, "nine_slice"), draft->error))
        return false;
    g_autoptr(GHashTable) described = g_hash_table_new(NULL, NULL);
    for (guint i = 1; i < description->sections->len; i++) {
        const ini_section *section = &g_array_index(description->sections, ini_section, i);
        if (ini_same_word(section->kind, "animation") && !read_animation(draft, section, described))
            return false;
        if (ini_same_word(section->kind, "shape") && !read_shape_section(draft, section))
            return false;
    }
    return true;
}
