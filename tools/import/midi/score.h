/* A score is the events of all a MIDI file's tracks, merged in order of time. */
#ifndef TOOLS_IMPORT_MIDI_SCORE_H
#define TOOLS_IMPORT_MIDI_SCORE_H

#include "common/mistake.h"

#include <stdint.h>

enum { MAX_SCORE_EVENTS = 4000000 };

typedef enum score_kind {
    /* Channel messages are known by the high half of their status byte. */
    SCORE_NOTE_OFF = 0x8,
    SCORE_NOTE_ON = 0x9,
    SCORE_CONTROL = 0xb,
    SCORE_PROGRAM = 0xc,
    SCORE_PRESSURE = 0xd,
    SCORE_BEND = 0xe,
    SCORE_TEMPO = 0x10, /**< `value` is microseconds in a beat. */
    SCORE_TRACK_END,
    SCORE_LOOP_START,
    SCORE_LOOP_END,
    SCORE_RESET,         /**< `value` is 1 for Yamaha's XG. */
    SCORE_DRUM_CHANNEL,  /**< `value` is 0 to make it melodic. */
    SCORE_MASTER_VOLUME, /**< These three have a `value` of 14 bits. */
    SCORE_MASTER_FINE_TUNING,
    SCORE_MASTER_COARSE_TUNING,
    SCORE_SCALE_TUNING,
    SCORE_IGNORED,
} score_kind;

typedef struct score_event {
    uint64_t time;   /**< Ticks while the tracks are read, and milliseconds afterwards. */
    uint32_t offset; /**< in the file */
    int32_t value;   /**< A channel message's last data byte, or both for a bend. */
    uint8_t kind, channel;
    uint8_t number; /**< the key or controller */
} score_event;

/** The file's score_events, or NULL with `error`. */
GArray *score_read(const char *path, GBytes *contents, GError **error);

#endif
