#include "import/midi/midi.h"

#include "common/source.h"
#include "import/midi/perform.h"
#include "pack/song_format.h"

#include <phosphor/log.h>

/** RPG Maker starts a loop with controller 111. Beside 110, it is Apogee's choice of sound card. */
static const score_event *rpg_maker_start(const GArray *events) {
    const score_event *start = NULL;
    for (guint i = 0; i < events->len; i++) {
        const score_event *event = &g_array_index(events, score_event, i);
        if (event->kind == SCORE_CONTROL && event->number == 110) return NULL;
        if (event->kind == SCORE_CONTROL && event->number == 111 && !start) start = event;
    }
    return start;
}

/** The loop runs between the first marks of each kind. Without a mark, the song's start or end
 * serves. */
static bool find_loop(const char *path, const GArray *events, score_loop *loop, GError **error) {
    const score_event *start = NULL, *end = NULL;
    for (guint i = 0; i < events->len; i++) {
        const score_event *event = &g_array_index(events, score_event, i);
        if (event->kind == SCORE_LOOP_START && !start) start = event;
        if (event->kind == SCORE_LOOP_END && !end) end = event;
    }
    if (!start) start = rpg_maker_start(events);
    loop->start = start ? start->time : 0;
    loop->end = (end ? end : &g_array_index(events, score_event, events->len - 1))->time;
    if (!end || loop->end > loop->start) return true;
    return mistake(error, path, 0,
                   "at byte %u, the loop ends at %.3f s but starts at %.3f s; move its end later",
                   end->offset, (double)loop->end / 1000, (double)loop->start / 1000);
}

/** A key that is struck again before it is let go gets two note-offs in a row. The first belongs to
 *  the note that has been replaced, and would cut the new one short. */
static void drop_replaced_note_offs(GArray *events) {
    struct key {
        int open_notes;
        score_event *pending_off;
    } keys[PH_SONG_CHANNELS][PH_SONG_KEYS] = {0};
    for (guint i = 0; i < events->len; i++) {
        score_event *event = &g_array_index(events, score_event, i);
        if (event->kind != SCORE_NOTE_ON && event->kind != SCORE_NOTE_OFF) continue;
        struct key *key = &keys[event->channel][event->number];
        if (event->kind == SCORE_NOTE_ON) {
            key->open_notes = key->pending_off ? 2 : key->open_notes + 1;
            key->pending_off = NULL;
        } else if (key->open_notes > 0) {
            if (key->pending_off) key->pending_off->kind = SCORE_IGNORED;
            key->pending_off = --key->open_notes > 0 ? event : NULL;
        }
    }
}

/** These two would change the pitches that are heard, so their loss is reported. */
static void warn_of_pitch_effects(const char *path, const GArray *events) {
    enum { PORTAMENTO = 65 };
    for (guint i = 0; i < events->len; i++) {
        const score_event *event = &g_array_index(events, score_event, i);
        bool glides =
            event->kind == SCORE_CONTROL && event->number == PORTAMENTO && event->value >= 64;
        if (!glides && event->kind != SCORE_SCALE_TUNING) continue;
        ph_log(PH_LOG_WARNING, "%s: at %u.%03u s, %s cannot be played; write it as pitch bends",
               path, (unsigned)(event->time / 1000), (unsigned)(event->time % 1000),
               glides ? "portamento" : "scale tuning");
        return;
    }
}

GBytes *midi_convert(const char *path, GBytes *contents, GError **error) {
    g_autoptr(GArray) events = score_read(path, contents, error);
    score_loop loop = {0};
    if (!events || !find_loop(path, events, &loop, error)) return NULL;
    warn_of_pitch_effects(path, events);
    drop_replaced_note_offs(events);
    return score_perform(events, loop);
}

GBytes *midi_import(const char *path, GError **error) {
    g_autoptr(GBytes) contents = source_read(path, error);
    return contents ? midi_convert(path, contents, error) : NULL;
}
